//! Makes a hard hunt, solves it, and counts how often the hunter comes close.
//!
//! Run `cargo run -p dungeon-core --example hunt`.

use dungeon_core::{Error, Hunt, Maze, seeded};

fn main() -> Result<(), Error> {
    let maze = Maze::new(21, 15)?.with_loops(Hunt::LOOPS)?;
    let mut hunt = Hunt::generate_with_detour(maze, 40, &mut seeded(1))?;
    println!("{}", hunt.level());
    println!("Par is {}, of which the hunter forces {}.", hunt.fewest_steps(), hunt.detour());

    let route = hunt.route().ok_or(Error::Unwinnable)?;
    let mut close_calls = 0;
    for &action in &route {
        let steps = hunt.steps();
        hunt.apply(action);
        close_calls += usize::from(hunt.steps() > steps && hunt.hunter_distance() == Some(1));
    }
    assert!(hunt.is_won());
    println!("{route}\nThat wins, with the hunter one cell away after {close_calls} of the steps.");
    Ok(())
}

#[test]
fn the_route_wins() {
    main().unwrap();
}
