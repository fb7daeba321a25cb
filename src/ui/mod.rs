//! The HUD, the menus and the diagnostics overlay. Sizes are pixels of a 1280 × 720 screen.

mod bindings;
mod build;
mod buttons;
mod card_face;
mod cards;
mod codex;
mod damage;
mod depths;
pub(crate) mod diagnostics;
mod feats;
mod fingers;
mod fonts;
mod hud;
mod invitation;
mod loading;
mod menu;
mod menu_state;
mod mods;
mod moments;
mod new_run;
mod notices;
mod options;
mod party;
mod pause;
mod pause_pages;
mod prompts;
mod records;
mod results;
mod rules;
mod selection;
mod sharing;
mod title;
mod widgets;

use bevy::{app::PluginGroupBuilder, prelude::*};

pub(crate) struct UiPlugins;

impl PluginGroup for UiPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(fonts::plugin)
            .add(menu_state::plugin)
            .add(menu::plugin)
            .add(fingers::plugin)
            .add(buttons::plugin)
            .add(loading::plugin)
            .add(title::plugin)
            .add(invitation::plugin)
            .add(new_run::plugin)
            .add(options::plugin)
            .add(bindings::plugin)
            .add(records::plugin)
            .add(codex::plugin)
            .add(selection::plugin)
            .add(feats::plugin)
            .add(depths::plugin)
            .add(mods::plugin)
            .add(hud::plugin)
            .add(cards::plugin)
            .add(party::plugin)
            .add(moments::plugin)
            .add(pause::plugin)
            .add(results::plugin)
            .add(notices::plugin)
    }
}
