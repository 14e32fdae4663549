//! What this app shows of itself, and what it lets a client do.

use crate::diagnostics::{App, Status, Subsystem};
use crate::World;
use serde_json::{json, Value};

const GRANARY_SIZE: u64 = 1_000;
const MAX_STEPS: u64 = 10_000;

impl App for World {
    const CONTROLS: &'static [&'static str] = &["step", "reset"];

    fn state(&self) -> Value {
        json!({
            "simulation": { "tick": self.tick },
            "economy": { "grain": self.grain, "market_api_key": "never leaves the process" },
        })
    }

    fn health(&self) -> Vec<Subsystem> {
        let economy = if self.grain < self.tick { Status::Degraded } else { Status::Healthy };
        let granary = match self.grain {
            grain if grain > 10 * GRANARY_SIZE => Status::Unhealthy,
            grain if grain > GRANARY_SIZE => Status::Degraded,
            _ => Status::Healthy,
        };
        vec![
            Subsystem { name: "simulation", status: Status::Healthy, details: json!({ "tick": self.tick }) },
            Subsystem { name: "economy", status: economy, details: json!({ "grain": self.grain }) },
            Subsystem { name: "granary", status: granary, details: json!({ "fill": self.grain * 100 / GRANARY_SIZE }) },
        ]
    }

    fn control(&mut self, name: &str, input: &Value) -> Result<Value, String> {
        if name == "reset" {
            *self = World::default();
        } else {
            let count = input.get("count").map_or(Some(1), Value::as_u64).filter(|count| *count <= MAX_STEPS);
            for _ in 0..count.ok_or(format!("count must be a whole number up to {MAX_STEPS}."))? {
                self.step();
            }
        }
        Ok(json!({ "tick": self.tick }))
    }
}
