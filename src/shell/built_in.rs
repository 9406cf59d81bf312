//! Assets that are part of the binary, and so need no loading.

use bevy::prelude::*;
use bevy::shader::{ShaderDefVal, ShaderSettings};

/// Puts an asset under a constant handle, so that it is there from the first frame.
pub(super) fn install<A: Asset>(app: &mut App, handle: &Handle<A>, asset: A) {
    let mut assets = app.world_mut().resource_mut::<Assets<A>>();
    assets.insert(handle, asset).expect("a constant handle is always valid");
}

/// While assets are watched, each save of the shader's file takes the place of what is built in.
pub(super) fn install_shader(
    app: &mut App,
    handle: Handle<Shader>,
    file: assets::File,
    defs: Vec<ShaderDefVal>,
) {
    let path = format!("shaders/{}.wgsl", file.name);
    install(app, &handle, Shader::from_wgsl_with_defs(file.text, &path, defs.clone()));
    let server = app.world().resource::<AssetServer>();
    if !server.watching_for_changes() {
        return;
    }
    let with_defs = move |settings: &mut ShaderSettings| settings.shader_defs = defs.clone();
    let on_disk: Handle<Shader> = server.load_builder().with_settings(with_defs).load(path);
    let follow_file = move |mut events: MessageReader<AssetEvent<Shader>>,
                            mut shaders: ResMut<Assets<Shader>>| {
        if events.read().any(|event| event.is_loaded_with_dependencies(&on_disk))
            && let Some(edited) = shaders.get(&on_disk).cloned()
        {
            debug!("read the shader {}", file.name);
            shaders.insert(&handle, edited).expect("a constant handle is always valid");
        }
    };
    app.add_systems(Update, follow_file);
}
