//! Any web page can send requests to a loopback port, so being local proves nothing.

use super::reply::Reply;
use hyper::body::HttpBody;
use hyper::header::{HeaderName, AUTHORIZATION, CONTENT_TYPE, HOST, ORIGIN};
use hyper::{Body, Request, StatusCode};
use serde_json::{json, Value};

const MAX_BODY_BYTES: usize = 64 * 1024;

pub struct Guard {
    hosts: [String; 2],
    authorization: String,
}

impl Guard {
    pub fn new(port: u16, token: &str) -> Self {
        Guard {
            hosts: [format!("127.0.0.1:{port}"), format!("localhost:{port}")],
            authorization: format!("Bearer {token}"),
        }
    }

    pub fn admit(&self, request: &Request<Body>) -> Result<(), Reply> {
        if !self.hosts.iter().any(|host| host.eq_ignore_ascii_case(header(request, HOST))) {
            return Err(Reply::error(StatusCode::FORBIDDEN, "The Host header must name this server."));
        }
        if request.headers().contains_key(ORIGIN) {
            return Err(Reply::error(StatusCode::FORBIDDEN, "Requests from web pages are refused."));
        }
        if !equal_in_constant_time(header(request, AUTHORIZATION), &self.authorization) {
            return Err(Reply::error(StatusCode::UNAUTHORIZED, "The bearer token is missing or wrong."));
        }
        Ok(())
    }
}

/// A page cannot send this content type to another origin without a preflight, which is never granted.
pub async fn read_json(request: Request<Body>) -> Result<Value, Reply> {
    let media_type = header(&request, CONTENT_TYPE).split(';').next().unwrap_or_default();
    if !media_type.trim().eq_ignore_ascii_case("application/json") {
        return Err(Reply::error(StatusCode::UNSUPPORTED_MEDIA_TYPE, "Send application/json, as curl --json does."));
    }
    let (mut body, mut bytes) = (request.into_body(), Vec::new());
    while let Some(chunk) = body.data().await {
        bytes.extend(chunk.map_err(|_| Reply::error(StatusCode::BAD_REQUEST, "The body was cut short."))?);
        if bytes.len() > MAX_BODY_BYTES {
            return Err(Reply::error(StatusCode::PAYLOAD_TOO_LARGE, format!("The limit is {MAX_BODY_BYTES} bytes.")));
        }
    }
    if bytes.is_empty() {
        return Ok(json!({}));
    }
    serde_json::from_slice(&bytes).map_err(|error| Reply::error(StatusCode::BAD_REQUEST, format!("Bad JSON: {error}.")))
}

fn header(request: &Request<Body>, name: HeaderName) -> &str {
    request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn equal_in_constant_time(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.bytes().zip(b.bytes()).fold(0, |difference, (a, b)| difference | (a ^ b)) == 0
}
