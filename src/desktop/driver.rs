//! Which graphics driver to draw with.

use bevy::{
    prelude::*,
    render::settings::{Backends, WgpuLimits, WgpuSettings, WgpuSettingsPriority},
    tasks::block_on,
};
use wgpu::DeviceType;

use super::engine::without_panic;

/// Settings for the best kind of driver that works.
pub(super) fn find_driver() -> Option<WgpuSettings> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let works = |kind: &Backends| without_panic(|| try_out(*kind & allowed)).ok().flatten();
    // A DirectX 12 that does not work, as under Wine, hides a Vulkan that does.
    let kinds = [&[Backends::PRIMARY, Backends::VULKAN][..], &[Backends::GL]];
    best(kinds.into_iter().filter_map(|kinds| kinds.iter().find_map(works)))
}

/// The adapter that Bevy would choose among these backends, if it can make a device.
fn try_out(backends: Backends) -> Option<(DeviceType, WgpuSettings)> {
    let mut settings = WgpuSettings { backends: Some(backends), ..default() };
    let flags = settings.instance_flags;
    let instance = wgpu::Instance::new(&wgpu::InstanceDescriptor { backends, flags, ..default() });
    let wish =
        wgpu::RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&wish))?;
    let mut required_limits = adapter.limits();
    if backends == Backends::GL {
        // Given more than WebGL2's limits, Bevy builds shaders that OpenGL cannot compile.
        required_limits = WgpuLimits::downlevel_webgl2_defaults().using_resolution(required_limits);
        settings.priority = WgpuSettingsPriority::WebGL2;
        settings.limits = required_limits.clone();
    }
    let needs = wgpu::DeviceDescriptor { required_limits, ..default() };
    block_on(adapter.request_device(&needs, None)).ok()?;
    Some((adapter.get_info().device_type, settings))
}

/// The first on a real GPU, or else the first. Later ones are not looked at once there is a real one.
fn best<T>(mut options: impl Iterator<Item = (DeviceType, T)>) -> Option<T> {
    let is_real = |option: &(DeviceType, T)| option.0 != DeviceType::Cpu;
    let first = options.next()?;
    Some(if is_real(&first) { first.1 } else { options.find(is_real).unwrap_or(first).1 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opengl_on_any_real_gpu_beats_vulkan_in_software() {
        use DeviceType::*;
        let choice = |vulkan, opengl| best([(vulkan, "Vulkan"), (opengl, "OpenGL")].into_iter());
        for real in [IntegratedGpu, DiscreteGpu, VirtualGpu, Other] {
            assert_eq!([choice(Cpu, real), choice(real, real)], [Some("OpenGL"), Some("Vulkan")]);
        }
        assert_eq!(choice(Cpu, Cpu), Some("Vulkan"));
    }
}
