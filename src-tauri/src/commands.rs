//! A named Tauri command for each line of the wire's list. None waits on the thread that draws.

use tauri::{AppHandle, Builder, Manager, Runtime, State, Webview};
use zoo_core::{Handle, Shell, Transfer};
use zoo_wire::any::{Act, Reply};
use zoo_wire::{Fault, Revision, calls};

use crate::backend::Backend;
use crate::device;

/// Adds the commands to `builder`, and the backend behind them.
pub fn attach<R: Runtime>(
    builder: Builder<R>,
    backend: impl FnOnce(&AppHandle<R>) -> Backend + Send + 'static,
) -> Builder<R> {
    // Unlike the app's own set-up, a plugin's runs before there is a window to send a command.
    let state = tauri::plugin::Builder::<R>::new("backend").setup(|app, _| {
        app.manage(backend(app));
        Ok(())
    });
    device::attach(builder)
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(state.build())
        .invoke_handler(handler())
}

macro_rules! define_commands {
    (
        $(acts { $($(#[$_a:meta])* $act_name:ident $act:ident $({ $($act_key:ident: $act_value:ty),* })?;)+ })+
        session { $($(#[$_s:meta])* $name:ident $call:ident { $($key:ident: $value:ty),* } -> $answer:ty;)+ }
        transfer { $($(#[$_t:meta])* $slow_name:ident $slow:ident { $($slow_key:ident: $slow_value:ty),* } -> $slow_answer:ty;)+ }
        device { $($(#[$_d:meta])* $own_name:ident $own:ident { $($own_key:ident: $own_value:ty),* } -> $own_answer:ty;)+ }
        signals { $($(#[$_g:meta])* $signal_name:ident $signal:ident { $($signal_key:ident: $signal_value:ty),* } -> $signal_answer:ty;)+ }
    ) => {
        $($(
            #[tauri::command(async)]
            fn $act_name(
                backend: State<'_, Backend>,
                revision: Revision,
                $($($act_key: $act_value),*)?
            ) -> Result<Reply, Fault> {
                backend.with_session(|session| session.act(revision, Act::$act $({ $($act_key),* })?))
            }
        )+)+

        $(
            #[tauri::command(async)]
            fn $name(backend: State<'_, Backend>, $($key: $value),*) -> Result<$answer, Fault> {
                backend.with_session(|session| calls::$call { $($key),* }.handle(session))
            }
        )+

        $(
            /// It waits for a person or another app, so it has a thread of its own.
            #[tauri::command]
            async fn $slow_name(
                backend: State<'_, Backend>,
                $($slow_key: $slow_value),*
            ) -> Result<$slow_answer, Fault> {
                let (backend, call) = (backend.inner().clone(), calls::$slow { $($slow_key),* });
                let work = tauri::async_runtime::spawn_blocking(move || call.transfer(&backend));
                work.await.map_err(|_| Fault::Broken)?
            }
        )+

        $(
            #[tauri::command]
            async fn $own_name<R: Runtime>(webview: Webview<R>, $($own_key: $own_value),*) -> $own_answer {
                device::$own_name(&webview, calls::$own { $($own_key),* }).await
            }
        )+

        $(
            /// Not `async`, so that a line and the hush after it keep their order.
            #[tauri::command]
            fn $signal_name<R: Runtime>(webview: Webview<R>, $($signal_key: $signal_value),*) -> $signal_answer {
                device::$signal_name(&webview, calls::$signal { $($signal_key),* })
            }
        )+

        fn handler<R: Runtime>() -> impl Fn(tauri::ipc::Invoke<R>) -> bool + Send + Sync + 'static {
            tauri::generate_handler![$($($act_name,)+)+ $($name,)+ $($slow_name,)+ $($own_name,)+ $($signal_name,)+]
        }
    };
}

zoo_wire::with_commands!(define_commands);
