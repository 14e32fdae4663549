//! The least that `interkit diag` needs of a server: health, state and controls.
//! The client does assertions, diffs, journeys and trials itself.

#[cfg(not(debug_assertions))]
compile_error!("Diagnostics are for debug builds. Put #[cfg(debug_assertions)] on `mod diagnostics`.");

mod guard;
mod reply;
mod routes;
mod secrets;
mod token;

use hyper::service::{make_service_fn, service_fn};
use serde_json::Value;
use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex};

/// Every method runs under the app's lock, so controls never overlap. Keep them short.
pub trait App: Send + 'static {
    const CONTROLS: &'static [&'static str];

    fn state(&self) -> Value;
    fn health(&self) -> Vec<Subsystem>;
    /// Runs one of `CONTROLS`. An `Err` says what is wrong with the input.
    fn control(&mut self, name: &str, input: &Value) -> Result<Value, String>;
}

pub struct Subsystem {
    pub name: &'static str,
    pub status: Status,
    pub details: Value,
}

/// In order from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Healthy,
    Degraded,
    Unhealthy,
}

/// Keep it for as long as the app runs: dropping it removes the token file.
pub struct Server {
    pub url: String,
    _token_file: token::TokenFile,
}

/// Serves on 127.0.0.1 from a thread of its own. Port 0 picks a free one.
pub fn serve<A: App>(app: Arc<Mutex<A>>, port: u16) -> io::Result<Server> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    let port = listener.local_addr()?.port();
    let url = format!("http://127.0.0.1:{port}");
    let token = token::generate()?;
    let token_file = token::TokenFile::write(port, &url, &token)?;
    let guard = Arc::new(guard::Guard::new(port, &token));

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(8).build()?;
    let builder = {
        let _inside = runtime.enter();
        hyper::Server::from_tcp(listener).map_err(|error| io::Error::new(io::ErrorKind::Other, error))?
    };
    let service = make_service_fn(move |_| {
        let (app, guard) = (Arc::clone(&app), Arc::clone(&guard));
        let answer = move |request| {
            let (app, guard) = (Arc::clone(&app), Arc::clone(&guard));
            async move { Ok::<_, Infallible>(routes::answer(app, &guard, request).await) }
        };
        async move { Ok::<_, Infallible>(service_fn(answer)) }
    });
    std::thread::spawn(move || {
        if let Err(error) = runtime.block_on(async { builder.serve(service).await }) {
            eprintln!("The diagnostics server stopped: {error}");
        }
    });
    Ok(Server { url, _token_file: token_file })
}
