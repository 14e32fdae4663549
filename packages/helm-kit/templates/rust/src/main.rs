//! A tiny simulation that shows how an app serves diagnostics. Copy `diagnostics/` and implement its `App`.

#[cfg(debug_assertions)]
mod diagnostics;
#[cfg(debug_assertions)]
mod inspection;

use std::io::{stdin, Result};
use std::sync::{Arc, Mutex};

#[derive(Default)]
struct World {
    tick: u64,
    grain: u64,
}

impl World {
    fn step(&mut self) {
        self.tick += 1;
        self.grain += 3;
    }
}

fn main() -> Result<()> {
    let world = Arc::new(Mutex::new(World::default()));

    #[cfg(debug_assertions)]
    let _server = {
        let port = std::env::args().nth(1).map_or(9876, |port| port.parse().expect("a port from 0 to 65535"));
        let server = diagnostics::serve(Arc::clone(&world), port)?;
        println!("Diagnostics at {}", server.url);
        server
    };

    // The app's own loop: one step for each line of input.
    for line in stdin().lines() {
        line?;
        let mut world = world.lock().expect("no step has panicked");
        world.step();
        println!("Tick {}: {} grain", world.tick, world.grain);
    }
    Ok(())
}
