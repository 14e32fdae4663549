use hyper::header::{HeaderValue, CACHE_CONTROL, CONTENT_TYPE};
use hyper::{Body, Response, StatusCode};
use serde_json::{json, Value};

pub struct Reply(pub StatusCode, pub Value);

impl Reply {
    pub fn error(status: StatusCode, message: impl Into<String>) -> Self {
        Reply(status, json!({ "error": message.into() }))
    }

    pub fn into_response(self) -> Response<Body> {
        let mut response = Response::new(Body::from(self.1.to_string()));
        *response.status_mut() = self.0;
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
        response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
        response
    }
}
