//! The diagnostics overlay.

use bevy::diagnostic::{DiagnosticPath, DiagnosticsStore};

use super::*;

#[test]
fn the_overlay_shows_bevy_diagnostics_with_their_units_and_closes_again() {
    let mut game = TestApp::playing(Content::test_game());
    game.tap(KeyCode::F3);
    game.frames(70);
    let value = |path| {
        let diagnostic = game.get::<DiagnosticsStore>().get(&DiagnosticPath::const_new(path));
        diagnostic.unwrap().value().unwrap()
    };
    assert_eq!(value("fps/last_second").round(), 60.0);
    assert_eq!(value("chunks/drawn"), game.get::<Visible>().chunks.len() as f64);
    assert!(value("tick_time") > 0.0);
    let culled = format!("{:.0}%", value("chunks/culled"));
    assert!(game.shows("Chunks culled") && game.shows(&culled) && game.shows("16.7 ms"));
    game.tap(KeyCode::F3);
    assert!(!game.shows("Chunks culled"));
}
