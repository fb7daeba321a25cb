//! A kind of entity, with its components listed once: to spawn it, to read it and to save it.

use bevy::{
    ecs::{component::Mutable, query::QueryFilter},
    prelude::*,
};

use super::Body;

/// All the components of one kind of entity. The order of its rows is part of the game's state.
pub(super) trait Rows: Bundle + Sized {
    fn copy_rows(world: &World) -> Vec<Self>;

    /// Row `n` gets the contents of row `order[n]`. The entities stay where they are.
    fn reorder_rows(world: &mut World, order: &[u32]);
}

/// A thing with one component of its own.
impl<C: Component<Mutability = Mutable> + Clone> Rows for (C, Body) {
    fn copy_rows(world: &World) -> Vec<Self> {
        let Some(mut query) = world.try_query::<(&C, &Body)>() else { return Vec::new() };
        query.iter(world).map(|(thing, body)| (thing.clone(), *body)).collect()
    }

    fn reorder_rows(world: &mut World, order: &[u32]) {
        reorder_column::<C, ()>(world, order);
        reorder_column::<Body, With<C>>(world, order);
    }
}

pub(super) fn reorder_column<C, F>(world: &mut World, order: &[u32])
where
    C: Component<Mutability = Mutable> + Clone,
    F: QueryFilter,
{
    let mut column = world.query_filtered::<&mut C, F>();
    let mut old = Vec::with_capacity(order.len());
    column.iter(world).for_each(|cell| old.push(cell.clone()));
    let mut row = 0;
    column.iter_mut(world).for_each(|mut cell| {
        *cell.bypass_change_detection() = old[order[row] as usize].clone();
        row += 1;
    });
}

/// Defines a bundle that is saved, and a query that reads all of it. Only this kind of entity may
/// have the component that is named after `of`.
macro_rules! archetype {
    ($Bundle:ident and $Ref:ident of $Marker:ty { $($field:ident: $Component:ty,)+ }) => {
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

            fn reorder_rows(world: &mut World, order: &[u32]) {
                $(crate::sim::archetype::reorder_column::<$Component, With<$Marker>>(world, order);)+
            }
        }
    };
}

pub(super) use archetype;
