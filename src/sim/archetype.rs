//! A kind of entity, with its components listed once: to spawn it, to read it and to save it.

use bevy::prelude::*;

use super::Body;

/// All the components of one kind of entity. The order of its rows is part of the game's state.
pub(super) trait Rows: Bundle + Sized {
    fn copy_rows(world: &World) -> Vec<Self>;
}

/// A thing with one component of its own.
impl<C: Component + Clone> Rows for (C, Body) {
    fn copy_rows(world: &World) -> Vec<Self> {
        let Some(mut query) = world.try_query::<(&C, &Body)>() else { return Vec::new() };
        query.iter(world).map(|(thing, body)| (thing.clone(), *body)).collect()
    }
}

/// Defines a bundle that is saved, and a query that reads all of it. A third name is for a query that
/// swaps all of it.
macro_rules! archetype {
    ($Bundle:ident, $Ref:ident, $Mut:ident { $($field:ident: $Component:ty),+ $(,)? }) => {
        archetype!($Bundle, $Ref { $($field: $Component,)+ });

        #[derive(bevy::ecs::query::QueryData)]
        #[query_data(mutable)]
        pub(super) struct $Mut {
            $($field: &'static mut $Component,)+
        }

        impl $Mut {
            #[inline]
            pub(super) fn swap([mut one, mut other]: [bevy::ecs::query::QueryItem<Self>; 2]) {
                $(std::mem::swap(
                    one.$field.bypass_change_detection(),
                    other.$field.bypass_change_detection(),
                );)+
            }
        }
    };
    ($Bundle:ident, $Ref:ident { $($field:ident: $Component:ty),+ $(,)? }) => {
        #[derive(bevy::prelude::Bundle, Clone, serde::Serialize, serde::Deserialize)]
        pub(crate) struct $Bundle {
            $(pub(crate) $field: $Component,)+
        }

        #[derive(bevy::ecs::query::QueryData)]
        #[query_data(derive(Clone, Copy))]
        pub(crate) struct $Ref {
            $(pub(crate) $field: &'static $Component,)+
        }

        impl crate::sim::archetype::Rows for $Bundle {
            fn copy_rows(world: &World) -> Vec<Self> {
                let Some(mut query) = world.try_query::<$Ref>() else { return Vec::new() };
                query.iter(world).map(|row| Self { $($field: row.$field.clone(),)+ }).collect()
            }
        }
    };
}

pub(super) use archetype;
