//! Which graphics driver to draw with.

use bevy::{
    prelude::*,
    render::settings::{Backends, WgpuLimits, WgpuSettings, WgpuSettingsPriority},
};
use wgpu::DeviceType;

use super::engine::without_panic;

/// Settings for the best kind of driver that has an adapter.
pub(super) fn find_driver() -> Option<WgpuSettings> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let found = [Backends::PRIMARY, Backends::GL].into_iter().filter_map(|kind| {
        let backends = kind & allowed;
        let probe = || {
            wgpu::Instance::new(&wgpu::InstanceDescriptor { backends, ..default() })
                .enumerate_adapters(backends)
        };
        let adapters = without_panic(probe).ok()?;
        let adapter = best(adapters.into_iter().map(|it| (it.get_info().device_type, it)))?;
        let settings = WgpuSettings { backends: Some(backends), ..default() };
        let settings = if kind == Backends::GL {
            // Given more than WebGL2's limits, Bevy builds shaders that OpenGL cannot compile.
            let limits = WgpuLimits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
            WgpuSettings { priority: WgpuSettingsPriority::WebGL2, limits, ..settings }
        } else {
            settings
        };
        Some((adapter.get_info().device_type, settings))
    });
    best(found)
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
