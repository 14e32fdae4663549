use super::guard::{read_json, Guard};
use super::reply::Reply;
use super::secrets::hide;
use super::{App, Status, Subsystem};
use hyper::{Body, Method, Request, Response, StatusCode};
use serde_json::{json, Map, Value};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(5);

pub async fn answer<A: App>(app: Arc<Mutex<A>>, guard: &Guard, request: Request<Body>) -> Response<Body> {
    route(app, guard, request).await.unwrap_or_else(|refusal| refusal).into_response()
}

async fn route<A: App>(app: Arc<Mutex<A>>, guard: &Guard, request: Request<Body>) -> Result<Reply, Reply> {
    guard.admit(&request)?;
    let (method, path) = (request.method().clone(), request.uri().path().to_owned());
    match (method, path.as_str(), path.strip_prefix("/control/")) {
        (Method::GET, "/diag/health", _) => Ok(health(with_app(app, |app| app.health()).await?)),
        (Method::GET, "/diag/state", _) => Ok(Reply(StatusCode::OK, hide(with_app(app, |app| app.state()).await?))),
        (Method::POST, _, Some(name)) => {
            let input = read_json(request).await?;
            let name = A::CONTROLS.iter().find(|known| **known == name).ok_or_else(not_found::<A>)?;
            match with_app(app, move |app| app.control(name, &input)).await? {
                Ok(result) => Ok(Reply(StatusCode::OK, hide(result))),
                Err(message) => Err(Reply::error(StatusCode::BAD_REQUEST, message)),
            }
        }
        _ => Err(not_found::<A>()),
    }
}

fn not_found<A: App>() -> Reply {
    let controls = A::CONTROLS.join(", ");
    let routes = format!("There are GET /diag/health, GET /diag/state and POST /control/<name> for {controls}.");
    Reply::error(StatusCode::NOT_FOUND, routes)
}

/// The lock is released before the reply is serialised, and a panic does not poison it for the app.
async fn with_app<A: App, T: Send + 'static>(
    app: Arc<Mutex<A>>,
    read: impl FnOnce(&mut A) -> T + Send + 'static,
) -> Result<T, Reply> {
    let task = tokio::task::spawn_blocking(move || {
        let mut app = app.lock().unwrap_or_else(PoisonError::into_inner);
        catch_unwind(AssertUnwindSafe(|| read(&mut app))).ok()
    });
    match tokio::time::timeout(TIME_LIMIT, task).await {
        Ok(Ok(Some(value))) => Ok(value),
        Ok(_) => Err(Reply::error(StatusCode::INTERNAL_SERVER_ERROR, "The app panicked while answering.")),
        Err(_) => Err(Reply::error(StatusCode::GATEWAY_TIMEOUT, "No answer within 5 s. A control may still run.")),
    }
}

fn health(subsystems: Vec<Subsystem>) -> Reply {
    let worst = subsystems.iter().map(|subsystem| subsystem.status).max().unwrap_or(Status::Healthy);
    let by_name: Map<String, Value> = subsystems
        .into_iter()
        .map(|each| (each.name.into(), json!({ "status": word(each.status), "details": hide(each.details) })))
        .collect();
    let code = if worst == Status::Unhealthy { StatusCode::SERVICE_UNAVAILABLE } else { StatusCode::OK };
    Reply(code, json!({ "status": word(worst), "subsystems": by_name }))
}

fn word(status: Status) -> &'static str {
    match status {
        Status::Healthy => "healthy",
        Status::Degraded => "degraded",
        Status::Unhealthy => "unhealthy",
    }
}
