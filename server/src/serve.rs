//! `pencilmark serve`: from options to a running server, and back down on a signal.

use std::{
    env,
    io::{self, ErrorKind, Write},
    path::PathBuf,
    thread,
    time::Duration,
};

use tokio::{net::TcpListener, runtime};
use tracing::level_filters::LevelFilter;

use crate::{Assets, BaseUrl, Config, Embedded, Patience, accept, logs, router};

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Where to listen; port 0 picks a free one
    #[arg(long, env = "PENCILMARK_ADDR", value_name = "HOST:PORT")]
    #[arg(default_value = "127.0.0.1:3000")]
    addr: String,
    /// The site's public address. With a path, such as https://example.org/games/, the whole site
    /// is served under it [default: the root of the host that each request came to]
    #[arg(long, env = "PENCILMARK_BASE_URL", value_name = "URL")]
    base_url: Option<BaseUrl>,
    /// Any text to mix into the build id: a new label makes installed copies fetch the site again
    #[arg(long, env = "PENCILMARK_BUILD_LABEL", value_name = "TEXT", default_value = "")]
    #[arg(hide_default_value = true)]
    build_label: String,
    /// What to log to standard error, as JSON: off, error, warn, or info for every request
    #[arg(long, env = "PENCILMARK_LOG", value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
}

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error("{0} is already in use: stop the program that has it, or choose another with --addr")]
    Taken(String),
    #[error("“{0}” is not an address: write HOST:PORT, such as 127.0.0.1:3000")]
    Malformed(String),
    #[error("cannot listen on {0}: {1}")]
    Listen(String, io::Error),
    #[error(
        "this debug build has no site inside: run `cargo xtask serve` or `cargo xtask watch`, \
         or build with --release"
    )]
    NoSite,
    #[error("there is no built site in {}: run `cargo xtask site --quick`", .0.display())]
    EmptyFolder(PathBuf),
    #[error("cannot start: {0}")]
    Start(#[from] io::Error),
}

/// Serves until SIGTERM or Ctrl+C, then finishes the requests under way.
pub fn serve(options: Options, embedded: Option<Embedded>) -> Result<(), ServeError> {
    let embedded = embedded.map(|site| site.labelled(&options.build_label));
    let assets = embedded.map_or_else(assets_on_disk, |site| Ok(Assets::Embedded(site)))?;
    let runtime = runtime::Builder::new_multi_thread().enable_all().build()?;
    let log = logs::start(options.log);
    let result = runtime.block_on(listen(options, assets));
    // Whatever is still being generated has nobody waiting for it.
    runtime.shutdown_timeout(Duration::ZERO);
    logs::finish(log);
    result
}

async fn listen(options: Options, assets: Assets) -> Result<(), ServeError> {
    let addr = options.addr;
    let listener = TcpListener::bind(&addr).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => ServeError::Taken(addr),
        ErrorKind::InvalidInput => ServeError::Malformed(addr),
        _ => ServeError::Listen(addr, error),
    })?;
    let local = BaseUrl::local(listener.local_addr()?);
    let stop = stop_signal()?;

    tracing::info!(build = assets.build(), "started");
    let follows_host = options.base_url.is_none();
    let base_url = options.base_url.unwrap_or_else(|| local.clone());
    let greeting = format!("Pencilmark is at {local}{}", base_url.path());
    let router = router(Config { follows_host, ..Config::new(base_url, assets) });
    // Standard output may be closed or blocked, and neither is a reason not to serve.
    thread::spawn(move || writeln!(io::stdout(), "{greeting}"));
    accept(listener, router, Patience::default(), stop).await;
    tracing::info!("stopped");
    Ok(())
}

fn assets_on_disk() -> Result<Assets, ServeError> {
    let reload_port = env::var("LEPTOS_RELOAD_PORT").ok().and_then(|port| port.parse().ok());
    let watched = env::var_os("LEPTOS_SITE_ROOT").zip(option_env!("PENCILMARK_WATCHED_FILES"));
    if let Some((program, rest)) = watched {
        let reload_port = reload_port.filter(|_| env::var_os("LEPTOS_WATCH").is_some());
        return Ok(Assets::Watched { program: program.into(), rest: rest.into(), reload_port });
    }
    let folder = PathBuf::from(env::var_os("PENCILMARK_SITE_DIR").ok_or(ServeError::NoSite)?);
    if folder.join("pkg").is_dir() {
        Ok(Assets::Folder(folder))
    } else {
        Err(ServeError::EmptyFolder(folder))
    }
}

/// Starts listening at once, so that a signal straight after the greeting is not fatal.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
