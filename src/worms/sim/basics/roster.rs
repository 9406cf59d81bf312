//! The order in which worms, props and projectiles are dealt with.
//!
//! A query's order depends on which components each entity has, so a system whose result depends on
//! order goes by a roster instead. A turn opens with each roster in order of id. A newcomer goes to
//! the end, and the last one takes the place of one that leaves: recorded matches depend on that.

use std::marker::PhantomData;

use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::prelude::*;
use bevy::ecs::world::DeferredWorld;

/// The entities that have `T`.
#[derive(Resource)]
pub(crate) struct Roster<T: Component>(Vec<Entity>, PhantomData<T>);

impl<T: Component> Roster<T> {
    pub(crate) fn keep_in(world: &mut World) {
        world.insert_resource(Self(Vec::new(), PhantomData));
        world.register_component_hooks::<T>().on_add(Self::join).on_remove(Self::leave);
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = Entity> + Clone {
        self.0.iter().copied()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn join(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
        world.resource_mut::<Self>().0.push(entity);
    }

    fn leave(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
        let entities = &mut world.resource_mut::<Self>().0;
        if let Some(place) = entities.iter().rposition(|&other| other == entity) {
            entities.swap_remove(place);
        }
    }

    pub(crate) fn despawn_all(world: &mut World) {
        while let Some(&last) = world.resource::<Self>().0.last() {
            world.despawn(last);
        }
    }
}
