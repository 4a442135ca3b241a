/** The book's look. It uses the reader's own fonts, since the file fetches nothing. */
export const STYLE = `
:root { color-scheme: light dark; --paper: #fbf8f1; --ink: #26221c; --faint: #6b6357; --rule: #ddd4c2; --box: #f3eee2;
  --gilt: #8a5a1c; --light: 32%; --plain: #b9af9b; --ask: #3f74c9; --good: #2f8a62; --mixed: #c08a22; --bad: #c2444a;
  --secret: #7d57c4; --sans: system-ui, -apple-system, "Segoe UI", Roboto, sans-serif }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #191817; --ink: #e7e1d5; --faint: #a39a8b; --rule: #3a3631; --box: #23211f; --gilt: #d9ad6a;
    --light: 74%; --plain: #5c564d; --secret: #b396f0 }
}
* { box-sizing: border-box }
body { max-width: 41rem; margin: 0 auto; padding: 0 1.15rem; background: var(--paper); color: var(--ink);
  font: 1.1rem/1.6 "Iowan Old Style", Charter, "Palatino Linotype", Palatino, Georgia, serif; overflow-wrap: anywhere }
p, blockquote, pre { margin: 0 0 .6em; unicode-bidi: plaintext }
a { color: var(--gilt); text-underline-offset: .15em }
img { display: block; max-width: 100%; max-height: 52rem; margin: .8rem auto; border-radius: .4rem }
blockquote { padding-left: .9em; border-left: 2px solid var(--rule) }
code, pre { font: .85em/1.45 ui-monospace, Menlo, Consolas, monospace; white-space: pre-wrap }
pre { padding: .6em .8em; border-radius: .3rem; background: var(--box) }
[data-item] { margin: 0 0 .2em; padding-left: 1.3em }
[data-item]::before { content: attr(data-item); float: left; margin-left: -1.3em; color: var(--faint) }
.heading { font-weight: 700; font-size: 1.08em; break-after: avoid }
.small { font-size: .85em; color: var(--faint) }
.spoiler:not(:hover, :focus) { border-radius: .2em; background: var(--faint) }
.spoiler:not(:hover, :focus), .spoiler:not(:hover, :focus) * { color: transparent }
.over, .day, .resumes { font: 600 .72rem/1.5 var(--sans); letter-spacing: .14em; text-transform: uppercase;
  color: var(--gilt); text-align: center }

header { padding: 5.5rem 0 3rem; text-align: center }
h1 { margin: .7rem 0 1.3rem; font-size: clamp(2.2rem, 9vw, 3.5rem); font-weight: 400; line-height: 1.1; text-wrap: balance }
.credits { font-style: italic; text-wrap: balance }
.credits::before { content: ""; display: block; width: 4rem; margin: 0 auto 1.3rem; border-top: 1px solid var(--gilt) }
.foreword { max-width: 26rem; margin: 2.4rem auto 0; font: .8rem/1.5 var(--sans); color: var(--faint) }
nav { max-width: 26rem; margin: 0 auto 3.5rem }
nav ol { margin: 0; padding: 0; list-style: none }
nav a { display: flex; padding: .45rem 0; border-bottom: 1px solid var(--rule); color: inherit; text-decoration: none }
nav a span { flex: 0 0 2.4rem; color: var(--gilt) }
footer { padding: 3.5rem 0 5rem }

h2 { margin: 4.5rem 0 1.6rem; font-size: 1.9rem; font-weight: 400; line-height: 1.2; scroll-margin: 2rem; text-align: center;
  text-wrap: balance; break-after: avoid }
h2 .over { display: block; margin-bottom: .5rem }
.day { display: flex; gap: 1rem; align-items: center; margin: 2.2rem 0 1.3rem; color: var(--faint); break-after: avoid }
.day::before, .day::after { content: ""; flex: 1; border-top: 1px solid var(--rule) }
.resumes { margin: 1.8rem 0 1rem; break-after: avoid }
.resumes::before { content: "Back in " }
.opening { margin-bottom: 1.6rem }
.opening p:first-child::first-letter { initial-letter: 2; margin-right: .2em; color: var(--gilt) }
.closing { margin: 2.4rem 1rem; font-style: italic; text-align: center; break-inside: avoid }

article, .sheet { --voice: hsl(var(--hue) 48% var(--light)) }
article { position: relative; margin: 1.5rem 0 }
.byline { display: flex; flex-wrap: wrap; gap: 0 .6em; align-items: baseline; margin-bottom: .15em;
  font: .85rem/1.5 var(--sans); color: var(--faint); break-after: avoid }
.speech { min-height: 2.6rem; padding-left: 3.3rem }
.speech .byline b { color: var(--voice) }
.narration .byline b { font-weight: 500 }
.log > p:not(.byline) { font-style: italic }
.face { display: grid; place-items: center; width: 2.5rem; height: 2.5rem; overflow: hidden; border-radius: 50%;
  background: hsl(var(--hue) 48% 50% / .17) center 25% / cover; color: var(--voice); font: 600 1.05rem var(--sans);
  print-color-adjust: exact; -webkit-print-color-adjust: exact }
.speech .face { position: absolute; top: .15rem; left: 0 }
.time { font: .72rem var(--sans); color: var(--faint); text-decoration: none; white-space: nowrap }
.byline .time { margin-left: auto }
.unheard { margin: .5rem 0; font: .85rem/1.5 var(--sans); color: var(--faint) }

.event, .sheet { font: .9rem/1.5 var(--sans); background: var(--box); border-radius: .35rem }
.event { display: flow-root; margin: .9rem 0; padding: .6rem .8rem .25rem; border-left: 3px solid var(--plain);
  break-inside: avoid }
.event p, .event blockquote, .sheet p, .sheet blockquote { margin-bottom: .35em }
.event blockquote, .sheet blockquote { font: 1rem/1.5 "Iowan Old Style", Charter, Palatino, Georgia, serif }
.brief { margin: .3rem 0; padding: .1rem 0 0; border: 0; background: none; color: var(--faint) }
.brief .heading { font-size: 1em }
.event del { display: block; color: var(--faint) }
.ask { border-color: var(--ask) } .good { border-color: var(--good) } .mixed { border-color: var(--mixed) }
.bad { border-color: var(--bad) } .secret { border-color: var(--secret); border-left-style: dotted }
.event .marks { float: right; margin: 0 0 0 .7rem; font-size: .72rem; font-weight: 600; color: var(--faint) }
.marks > * { margin-left: .6em }
.secret .marks > :first-child { color: var(--secret) }
.sheet { display: flow-root; margin: 1.2rem 0; padding: 1.1rem 1.1rem .8rem; break-inside: avoid }
.sheet .face { float: right; width: 3.5rem; height: 3.5rem; margin: 0 0 0 .9rem; font-size: 1.5rem }
.sheet blockquote + p { margin-top: .7em }
.sheet .heading { margin-top: .8em }
.sheet p.heading:first-of-type { margin-top: 0; font: 1.45rem/1.25 "Iowan Old Style", Charter, Palatino, Georgia, serif;
  color: var(--voice) }

@page { margin: 22mm 24mm; @bottom-center { content: counter(page); font: 9pt Georgia, serif } }
@media print {
  :root { --paper: #fff; --box: #f7f5f0; font-size: 10pt }
  body { max-width: none; padding: 0; orphans: 3; widows: 3 }
  header { padding-top: 70mm; break-after: page }
  nav { break-after: page }
  img { max-height: 150mm }
  .sheet { border: 1px solid var(--rule) }
  footer { padding-bottom: 0; break-before: avoid }
  .spoiler:not(:hover, :focus), .spoiler:not(:hover, :focus) * { background: none; color: inherit }
}
`;
