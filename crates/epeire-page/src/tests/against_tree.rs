//! The one-pass reader against html5ever's full tree.

use std::collections::BTreeSet;

use scraper::{ElementRef, Html, Node};

use super::{html, page_url};
use crate::{LinkKind, Origin, address};

#[derive(Debug, Default, PartialEq)]
struct Seen {
    title: Option<String>,
    /// Each `href`, and whether it is in the head.
    canonicals: BTreeSet<(String, bool)>,
    robots: BTreeSet<String>,
    links: BTreeSet<String>,
    images: BTreeSet<String>,
    headings: Vec<(u8, String)>,
    json_ld: Vec<String>,
    /// Without white space, since the two sides mark blocks differently.
    text: String,
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

fn by_tokenizer(markup: &str) -> Seen {
    let page = html(markup);
    let urls = |kind| {
        let links = page.links.items.iter().filter(move |link| link.kind == kind);
        links.map(|link| page.links.targets[link.target].as_str().to_owned()).collect()
    };
    Seen {
        title: page.facts.title.as_deref().map(squeezed),
        canonicals: page
            .facts
            .canonicals
            .iter()
            .map(|c| (c.href.clone(), c.origin == Origin::Head))
            .collect(),
        robots: page.facts.robots.iter().map(|declaration| declaration.rules.clone()).collect(),
        links: urls(LinkKind::Link),
        images: urls(LinkKind::Image),
        headings: page
            .facts
            .headings
            .iter()
            .map(|heading| (heading.level, squeezed(&heading.text)))
            .collect(),
        json_ld: page.facts.json_ld.clone(),
        text: squeezed(&page.text),
    }
}

fn walk(element: ElementRef, in_head: bool, shown: bool, seen: &mut Seen) {
    let is_html = &*element.value().name.ns == "http://www.w3.org/1999/xhtml";
    let url =
        |name| element.attr(name).and_then(|href| address::relative(&page_url(), href)).map(String::from);
    let name = element.value().name();
    match name {
        "template" if is_html => return,
        "a" => seen.links.extend(url("href")),
        _ if !is_html => {}
        "img" => seen.images.extend(url("src")),
        "title" => _ = seen.title.get_or_insert_with(|| squeezed(&element.text().collect::<String>())),
        "link" if element.attr("rel") == Some("canonical") => {
            seen.canonicals.insert((element.attr("href").unwrap().to_owned(), in_head));
        }
        "meta" if element.attr("name") == Some("robots") => {
            seen.robots.extend(element.attr("content").map(String::from))
        }
        "script" if element.attr("type").is_some() => seen.json_ld.push(element.text().collect()),
        _ => {}
    }
    let hidden =
        ["script", "style", "title", "desc", "noscript", "iframe", "textarea", "noframes", "noembed"];
    let shown = shown && !hidden.contains(&name);
    let text_start = seen.text.len();
    for child in element.children() {
        match (child.value(), ElementRef::wrap(child)) {
            (Node::Text(text), _) if shown => seen.text.push_str(&squeezed(text)),
            (_, Some(child)) => walk(child, in_head || name == "head", shown, seen),
            _ => {}
        }
    }
    if let [b'h', level @ b'1'..=b'6'] = name.as_bytes() {
        seen.headings.push((level - b'0', seen.text[text_start..].to_owned()));
    }
}

fn assert_agree(markup: &str) {
    let mut by_tree = Seen::default();
    walk(Html::parse_document(markup).root_element(), false, true, &mut by_tree);
    assert_eq!(by_tokenizer(markup), by_tree, "{markup}");
}

#[test]
fn awkward_pages() {
    [
        "<head><title>A</title><img src=p.gif><link rel=canonical href=/late></head>",
        "<head>stray text<link rel=canonical href=/late><title>In the body</title>",
        "<head></head> <link rel=canonical href=/after-head><body><link rel=canonical href=/in-body>",
        "<head></head><noscript>x</noscript><link rel=canonical href=/after-noscript>",
        "<head></div></p><link rel=canonical href=/a></br><link rel=canonical href=/b>",
        "<head><template><div><a href=/t>t</a></template><link rel=canonical href=/a>",
        "<script>var a = '<a href=/no>'; '<!--<script>'; </script> </script><a href=/yes>y</a>",
        "<title><a href=/no>&amp; </title ><textarea><a href=/no></textarea><a href=/yes>",
        "<svg><title>Cart</title><style>a{}</style><a href=/svg><text>S</text></a></svg><title>Page</title>",
        "<svg><title/><path/><![CDATA[<a href=/no>]]><p>out<title>T</title>",
        "<svg><foreignObject><h2>In</h2><style><a href=/no></style></foreignObject><script/></svg>after",
        "<div><svg><g></div><title>T</title>",
        "<math><mi><a href=/m>x</a></mi></math><![CDATA[<a href=/no>]]>",
        "<div><h1>Unclosed</div>rest<h2>Two</h3>more<h3>Three<h4>Four</h4>end",
        "<span><h1>a</span>b</h1><p><h2>c</p>d</h2>",
        "<A HREF=/one href=/two>x<a href = '/a&b=c&amp;d&#x2F;'>y<a href=\"\">",
        "<!-- <a href=/no> --!><a href=/yes><!--><a href=/also><? <a href=/no> ?>",
        "<iframe src=/f><a href=/no></iframe><xmp><b>shown</xmp><plaintext></plaintext><a href=/no>",
        "<script type=application/ld+json>{\"a\":\"<b>&amp;\"}</script><p><meta name=robots content=noindex>",
        "<table><tr><td><a href=/a>one<td><h2>two</td><td>three</table>four",
        "<script src=s /><a href=/swallowed>",
        "<a href=/cut",
    ]
    .into_iter()
    .for_each(assert_agree);
}

#[test]
fn random_mixtures_of_awkward_parts() {
    let parts: Vec<&str> = "<html>|<head>|</head>|<body>|</body>|<div>|</div>|<p>|</p>|<span>|</span>|<ul><li>|</ul>|<br>|word| |&eacute;|\
        <h1>one</h1>|<section><h2>two</section>|<title>T</title>|<title>|</title>|<link rel=canonical href=/c>|\
        <meta name=robots content=noindex>|<a href=/a>|<a href=b>|</a>|<img src=i>|<template>|</template>|<script>|\
        </script>|<style>|</style>|<noscript>n</noscript>|<textarea>|</textarea>|<!--|-->|<svg><g/></svg>|\
        <svg><title>S</title><text>t</text></svg>|<svg><g><b>|<iframe>|</iframe>|<custom-tag>|<|<![CDATA[c]]>"
        .split('|')
        .collect();
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..5000 {
        assert_agree(
            &(0..random.usize(1..14)).map(|_| parts[random.usize(..parts.len())]).collect::<String>(),
        );
    }
}
