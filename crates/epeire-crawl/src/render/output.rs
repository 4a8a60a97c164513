//! From a response to an order for the browser, and from its rendering to what is stored.

use std::panic::{AssertUnwindSafe, catch_unwind};

use epeire_model::{Effect, Render, RenderError, RenderOutcome, WhyRendered};
use epeire_page::{Comparison, LinkKind, Media, Page, address};
use epeire_render::{RenderJob, Rendering, Reply, ResourceKind};
use epeire_robots::Bot;
use epeire_store::{Body, Dictionary, Document};
use http::HeaderMap;
use serde::{Deserialize, Serialize};
use url::Url;

#[derive(Serialize, Deserialize)]
pub(crate) struct ParsedRender {
    pub render: Render,
    pub rendered: Option<(Body, Document)>,
    #[serde(with = "serde_bytes")]
    pub screenshot: Option<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum RenderOutput {
    Parsed(Box<ParsedRender>),
    Raw(Box<Rendering>),
}

impl RenderOutput {
    pub fn nothing(why: Option<WhyRendered>, outcome: RenderOutcome) -> RenderOutput {
        let Some(why) = why else { return RenderOutput::Raw(Box::new(Rendering::new(outcome))) };
        let render = Render { why, outcome, effect: None, comparison: None, problems: Vec::new() };
        RenderOutput::Parsed(Box::new(ParsedRender { render, rendered: None, screenshot: None }))
    }

    /// Whether the page stopped waiting for some request.
    pub fn was_cut_short(&self) -> bool {
        let problems = match self {
            RenderOutput::Parsed(read) => &read.render.problems,
            RenderOutput::Raw(rendering) => &rendering.problems,
        };
        problems.iter().any(|problem| problem.error == RenderError::Unanswered)
    }
}

pub(crate) fn interpret(
    render_job: &RenderJob,
    rendering: Rendering,
    why: Option<WhyRendered>,
    bot: &Bot,
    dictionary: Option<&Dictionary>,
) -> RenderOutput {
    let Some(known) = why else { return RenderOutput::Raw(Box::new(rendering)) };
    catch_unwind(AssertUnwindSafe(|| {
        RenderOutput::Parsed(Box::new(read(render_job, rendering, known, bot, dictionary)))
    }))
    .unwrap_or_else(|_| RenderOutput::nothing(why, RenderOutcome::Crashed))
}

pub(crate) fn reply(status: u16, headers: &HeaderMap, body: Vec<u8>) -> Reply {
    let pair = |(name, value): (&http::HeaderName, &http::HeaderValue)| {
        (name.to_string(), String::from_utf8_lossy(value.as_bytes()).into_owned())
    };
    Reply { status, headers: headers.iter().map(pair).collect(), body }
}

pub(crate) fn header_map(pairs: &[(String, String)]) -> HeaderMap {
    pairs
        .iter()
        .filter_map(|(name, value)| {
            Some((name.parse().ok()?, http::HeaderValue::from_bytes(value.as_bytes()).ok()?))
        })
        .collect()
}

/// The browser is told the type and the encoding that Epeire found, so that both read the same text.
pub(crate) fn page_reply(headers: &HeaderMap, charset: Option<&str>, body: Vec<u8>) -> Reply {
    let kind = epeire_page::content_type(headers)
        .filter(|kind| kind.ends_with("+xml"))
        .unwrap_or("text/html".to_owned());
    let mut reply = reply(200, headers, body);
    reply.headers.retain(|(name, _)| name != "content-type");
    reply
        .headers
        .push(("content-type".to_owned(), format!("{kind}; charset={}", charset.unwrap_or("utf-8"))));
    reply
}

/// The raw page, and the rendered one if there is any.
pub(crate) fn versions(render_job: &RenderJob, rendering: &Rendering) -> (Page, Option<Page>) {
    let url = &render_job.url;
    let headers = header_map(&render_job.response.headers);
    let raw = Page::read(url, &headers, Media::Html, &render_job.response.body);
    let rendered = rendering.html.as_ref().map(|html| {
        let mut page = Page::rendered(url, &headers, html, &raw);
        if let Some((target, seconds)) =
            rendering.redirect.as_ref().and_then(|(to, seconds)| Some((crawlable(to)?, *seconds)))
        {
            page.redirect_by_script(target, seconds);
        }
        page
    });
    (raw, rendered)
}

fn crawlable(url: &Url) -> Option<Url> {
    address::absolute(url.as_str())
}

fn read(
    render_job: &RenderJob,
    rendering: Rendering,
    why: WhyRendered,
    bot: &Bot,
    dictionary: Option<&Dictionary>,
) -> ParsedRender {
    let (raw, rendered) = versions(render_job, &rendering);
    let Rendering { outcome, html, loaded, mut problems, screenshot, .. } = rendering;
    problems.sort_by_cached_key(|problem| format!("{problem:?}"));
    let mut render = Render { why, outcome, effect: None, comparison: None, problems };
    let rendered = rendered.zip(html).map(|(mut page, html)| {
        let comparison = Comparison::of(&raw, &page);
        render.effect = Effect::of(&render_job.url, &raw, &comparison);
        render.comparison = Some(comparison);
        page.absorb(raw, &bot.tokens().collect::<Vec<_>>());
        let link_kind =
            |kind| if kind == ResourceKind::Script { LinkKind::Script } else { LinkKind::Stylesheet };
        let loaded = loaded.into_iter().map(|(url, kind)| (url, link_kind(kind)));
        let downloads = render.downloads().map(|url| (url.clone(), LinkKind::Link));
        page.add_loaded_files(loaded.chain(downloads).collect());
        (Body::pack(html.as_bytes(), dictionary), Document::pack_for(bot, &render_job.url, page, dictionary))
    });
    ParsedRender { render, rendered, screenshot }
}
