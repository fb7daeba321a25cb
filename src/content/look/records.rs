//! The `look` of each kind of record.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Colour, Emitters, Icon, PackPath, Sound, Sprite};
use crate::{
    content::Id,
    units::{Share, Within, some},
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TerrainLook {
    /// A picture that tiles. It covers 8 × 8 tiles.
    pub(crate) texture: PackPath,
    /// In the picture that `island` writes, on the new-run screen, and on the map if a `legend` names it.
    pub(crate) map_colour: Colour,
    /// Strewn on the ground.
    #[serde(default)]
    pub(crate) details: Vec<Id<Sprite>>,
    /// The share of the tiles that have a detail.
    #[serde(default, with = "Share")]
    pub(crate) detail_share: f32,
    /// How far the wind bends the details.
    #[serde(default, with = "Share")]
    pub(crate) sway: f32,
    /// It shines in the dark, and slowly flows.
    #[serde(default)]
    pub(crate) molten: bool,
    /// Each second, from each tile of it.
    #[serde(default)]
    pub(crate) stream: Emitters,
    /// When a tile of it changes, scaled by the blast's radius.
    #[serde(default)]
    pub(crate) turned: Emitters,
    /// Then too.
    pub(crate) turned_sound: Option<Id<Sound>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PropLook {
    /// Sprites that grow in groves. A sprite's frames are its variants.
    #[serde(deserialize_with = "some")]
    pub(crate) standing: Vec<Id<Sprite>>,
    /// What shows through the flames.
    pub(crate) burning: Option<Id<Sprite>>,
    /// What a fire leaves.
    pub(crate) remains: Option<Id<Sprite>>,
    /// How far the wind bends it.
    #[serde(default, with = "Share")]
    pub(crate) sway: f32,
    /// When it falls.
    #[serde(default)]
    pub(crate) burned_down: Emitters,
    /// When the tide takes it.
    #[serde(default)]
    pub(crate) flooded: Emitters,
    /// When it falls.
    pub(crate) fall_sound: Option<Id<Sound>>,
}

/// A hero or an enemy.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct FigureLook {
    /// Facing right. One still picture is enough: the game makes it hop, lunge, flinch and fall.
    pub(crate) walk: Id<Sprite>,
    /// While it stands still.
    pub(crate) idle: Option<Id<Sprite>>,
    /// While it strikes or casts.
    pub(crate) attack: Option<Id<Sprite>>,
    /// A hero's picture in the menus.
    pub(crate) portrait: Option<Id<Icon>>,
    /// Frames a second.
    #[serde(default = "usual_pace", with = "Within::<0, 60>")]
    pub(crate) frame_rate: f32,
    /// When it is hurt.
    #[serde(default)]
    pub(crate) hit: Emitters,
    /// When it dies.
    #[serde(default)]
    pub(crate) death: Emitters,
    /// When it is hurt.
    pub(crate) hit_sound: Option<Id<Sound>>,
    /// When it dies.
    pub(crate) death_sound: Option<Id<Sound>>,
    /// When a boss comes.
    pub(crate) arrival_sound: Option<Id<Sound>>,
    /// Where one of its triggers takes effect, scaled by the radius.
    #[serde(default)]
    pub(crate) fired: Emitters,
}

fn usual_pace() -> f32 {
    8.0
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SpellLook {
    /// On cards and in the HUD.
    pub(crate) icon: Id<Icon>,
    /// For its shots or rays.
    pub(crate) sprite: Option<Id<Sprite>>,
    /// For what a turret looses. Its `sprite` is the turret.
    pub(crate) missile: Option<Id<Sprite>>,
    /// The sprite of a patch stands on it, in the place of a flame.
    #[serde(default)]
    pub(crate) solid: bool,
    /// How the sprite is laid along a beam, a cone or a chain.
    #[serde(default)]
    pub(crate) ray: RayStyle,
    /// When it is cast.
    #[serde(default)]
    pub(crate) cast: Emitters,
    /// Each second, from each shot.
    #[serde(default)]
    pub(crate) trail: Emitters,
    /// Scaled by the radius.
    #[serde(default)]
    pub(crate) burst: Emitters,
    /// When it is cast.
    pub(crate) cast_sound: Option<Id<Sound>>,
    /// When it bursts.
    pub(crate) burst_sound: Option<Id<Sound>>,
    /// How hard a burst shakes the screen.
    #[serde(default, with = "Share")]
    pub(crate) jolt: f32,
}

/// How a spell's sprite is laid along a beam, a gust or a leap.
#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RayStyle {
    /// From end to end.
    #[default]
    Straight,
    /// Moving outwards.
    Travelling,
    /// Like lightning.
    Jagged,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PassiveLook {
    /// On cards and in the HUD.
    pub(crate) icon: Id<Icon>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct AttackLook {
    /// Of a volley, flying to the right. Without it, the missile of `[effects]` is used.
    pub(crate) missile: Option<Id<Sprite>>,
    /// Where it lands, scaled by its radius.
    #[serde(default)]
    pub(crate) struck: Emitters,
    /// When the windup begins.
    pub(crate) warning_sound: Option<Id<Sound>>,
    /// When it lands.
    pub(crate) struck_sound: Option<Id<Sound>>,
    /// How hard it shakes the screen when it lands.
    #[serde(default, with = "Share")]
    pub(crate) jolt: f32,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SiteLook {
    /// In the world. A second frame is for once it is claimed.
    pub(crate) sprite: Id<Sprite>,
    /// When it is claimed, scaled by its radius.
    #[serde(default)]
    pub(crate) fired: Emitters,
    /// Then too.
    pub(crate) fired_sound: Option<Id<Sound>>,
}

/// A pickup.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ThingLook {
    /// In the world.
    pub(crate) sprite: Id<Sprite>,
}

/// A charm or a tag.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CharmLook {
    /// On cards and in the HUD.
    pub(crate) icon: Id<Icon>,
    /// Where one of its triggers takes effect, scaled by the radius.
    #[serde(default)]
    pub(crate) fired: Emitters,
    /// When one does.
    pub(crate) fired_sound: Option<Id<Sound>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct StatusLook {
    /// In the menus.
    pub(crate) icon: Id<Icon>,
    /// On whoever has it. Burning and wet go by `[effects]` instead.
    pub(crate) tint: Option<Colour>,
    /// Over their head.
    pub(crate) badge: Option<Id<Sprite>>,
    /// Drawn round them, as wide as they are. In a crowd, only if there is no `tint`.
    pub(crate) shell: Option<Id<Sprite>>,
    /// Each second, from them.
    #[serde(default)]
    pub(crate) stream: Emitters,
    /// When one of its meetings has a `becomes` or a `do`.
    #[serde(default)]
    pub(crate) met: Emitters,
    /// Then too.
    pub(crate) met_sound: Option<Id<Sound>>,
}
