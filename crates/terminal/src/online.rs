//! A seat in a room.

use std::time::Instant;

use anyhow::Result;
use tavola_rooms::{Code, Replica, Reply, Request, RoomView, Seated};

use crate::link::{Link, News};
use crate::profile::{Profile, Ticket};

pub struct Online {
    pub replica: Replica,
    pub server: String,
    link: Link,
    /// How to get in, until there is a token.
    entrance: Request,
    /// Why it is not connected.
    pub trouble: Option<String>,
    /// The server has said no for good.
    pub is_shut_out: bool,
    started: Instant,
}

impl Online {
    pub fn new(server: &str, entrance: Request) -> Result<Online> {
        let trouble = Some(format!("Connecting to {server}"));
        Ok(Online {
            replica: Replica::default(),
            server: server.into(),
            link: Link::open(server)?,
            entrance,
            trouble,
            is_shut_out: false,
            started: Instant::now(),
        })
    }

    fn now(&self) -> f64 {
        1000.0 * self.started.elapsed().as_secs_f64()
    }

    pub fn view(&self) -> Option<RoomView> {
        self.replica.view(self.now())
    }

    pub fn send(&self, request: Option<Request>) {
        request.into_iter().for_each(|request| self.link.send(request));
    }

    pub fn ask(&self, request: Seated) {
        self.link.send(Request::Seated(request));
    }

    pub fn ready(&mut self, duplicate: bool) {
        let request = self.replica.ready(crate::random_text(), duplicate);
        self.send(request);
    }

    /// Returns the server's latest refusal.
    pub fn tick(&mut self, profile: &mut Profile) -> Result<Option<String>> {
        let mut refused = None;
        while let Ok(news) = self.link.news.try_recv() {
            match news {
                News::Lost(cause) => self.trouble = Some(format!("No connection ({cause}); trying again")),
                News::Connected if !self.is_shut_out => self.link.send(self.entrance.clone()),
                News::Connected => {}
                News::Reply(reply) => {
                    if let Reply::Welcome(welcome) = &*reply {
                        (self.entrance, self.trouble) = (Request::Resume { token: welcome.token.clone() }, None);
                        if welcome.role.is_some() {
                            profile.room = Some(Ticket {
                                server: self.server.clone(),
                                code: welcome.code.clone(),
                                token: welcome.token.clone(),
                            });
                            profile.save()?;
                        }
                    }
                    match self.replica.receive(*reply, self.now()) {
                        Ok(again) => self.send(again),
                        Err(refusal) => {
                            self.is_shut_out |= self.trouble.take().is_some() || refusal.code == Code::NoSuchRoom;
                            let is_stale = |ticket: &mut Ticket| {
                                refusal.code == Code::NoSuchRoom
                                    && self.entrance == Request::Resume { token: ticket.token.clone() }
                            };
                            profile.room.take_if(is_stale).map(|_| profile.save()).transpose()?;
                            refused = Some(refusal.message);
                        }
                    }
                    if self.replica.should_be_ready() {
                        self.ready(false);
                    }
                }
            }
        }
        Ok(refused)
    }
}
