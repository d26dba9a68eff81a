//! Connecting, with the credentials and certificates that NATS's own tools take.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use async_nats::{Client, ConnectOptions, ServerAddr};
use percent_encoding::percent_decode_str;

const TO_CONNECT: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Access {
    /// One or more, with commas between. `user:password@` or `token@` may come before the host.
    pub urls: String,
    pub user: Option<(String, String)>,
    pub token: Option<String>,
    /// A `.creds` file, and a file with an NKey's seed.
    pub credentials: Option<PathBuf>,
    pub nkey: Option<PathBuf>,
    /// The authority to trust instead of the system's.
    pub authority: Option<PathBuf>,
    /// A client's certificate and its key.
    pub identity: Option<(PathBuf, PathBuf)>,
}

impl Access {
    /// No error repeats the URL, which may hold a password.
    pub(crate) async fn connect(&self) -> Result<Client> {
        let servers: Vec<ServerAddr> = (self.urls.split(',').map(|url| url.trim().parse().ok()))
            .collect::<Option<_>>()
            .context("a NATS address is like nats://host:4222 or tls://user:password@host")?;
        let place = format!("{}:{}", servers[0].host(), servers[0].port());
        let options = self.options(&servers).await?;
        options.connect(servers).await.map_err(|error| anyhow::anyhow!("cannot connect to NATS at {place}: {error}"))
    }

    async fn options(&self, servers: &[ServerAddr]) -> Result<ConnectOptions> {
        let mut options = ConnectOptions::new().name("tavola").connection_timeout(TO_CONNECT);
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let in_url = servers.iter().find_map(|url| Some((decoded(url.username()?), url.password().map(decoded))));
        let given = self.user.clone().map(|(user, password)| (user, Some(password)));
        options = match in_url.or(given).or(self.token.clone().map(|token| (token, None))) {
            Some((user, Some(password))) => options.user_and_password(user, password),
            Some((token, None)) => options.token(token),
            None => options,
        };
        let unreadable = |path: &PathBuf| format!("cannot use {}", path.display());
        if let Some(path) = &self.credentials {
            options = options.credentials_file(path).await.with_context(|| unreadable(path))?;
        }
        if let Some(path) = &self.nkey {
            let text = std::fs::read_to_string(path).with_context(|| unreadable(path))?;
            // `nk -gen user -pubout` writes the public key too.
            let seed = text.split(|letter: char| !letter.is_ascii_alphanumeric()).find(|word| word.starts_with("SU"));
            options = options.nkey(seed.with_context(|| format!("{} holds no user's seed", path.display()))?.into());
        }
        for path in self.authority.iter().chain(self.identity.iter().flat_map(|(certificate, key)| [certificate, key]))
        {
            ensure!(path.is_file(), "{} is not a file", path.display());
            options = options.require_tls(true);
        }
        if let Some(path) = &self.authority {
            options = options.add_root_certificates(path.clone());
        }
        if let Some((certificate, key)) = &self.identity {
            options = options.add_client_certificate(certificate.clone(), key.clone());
        }
        Ok(options)
    }
}
