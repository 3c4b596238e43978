import { html, nothing, svg, type TemplateResult } from 'lit';

const BEAM = svg`<g class="mystery-beam">
  <path d="M960 58 60 8v112z" fill="url(#mystery-beam)" />
  <circle cx="960" cy="58" r="26" fill="#ffe9a8" opacity=".25" />
</g>`;

/** Harrow Sound at dusk: the packet, the wreck on the Teeth, and the station on its rock. */
export function seascape(isLampLit: boolean): TemplateResult {
  return html`<svg class="mystery-seascape" viewBox="0 0 1200 200" preserveAspectRatio="xMaxYMid slice" aria-hidden="true">
    <linearGradient id="mystery-sky" x2="0" y2="1">
      <stop stop-color="#101b27" /><stop offset=".5" stop-color="#2a4252" /><stop offset=".78" stop-color="#b4805a" />
    </linearGradient>
    <linearGradient id="mystery-sea" x2="0" y2="1"><stop stop-color="#263c47" /><stop offset="1" stop-color="#0d161b" /></linearGradient>
    <linearGradient id="mystery-beam">
      <stop stop-color="#ffe9a8" stop-opacity="0" /><stop offset="1" stop-color="#ffe9a8" stop-opacity=".7" />
    </linearGradient>
    <rect width="1200" height="200" fill="url(#mystery-sky)" />
    <path d="M330 96h210m-140 14h260m20-34h130m250 24h130" stroke="#0f1a24" stroke-width="6" stroke-linecap="round" opacity=".25" />
    ${isLampLit ? BEAM : nothing}
    <rect y="152" width="1200" height="48" fill="url(#mystery-sea)" />
    <path d="M420 160h70m30 7h110m-330 6h90m250-14h50" stroke="#b4805a" stroke-linecap="round" opacity=".45" />
    <g fill="#0a1116">
      <path d="M556 147h50l-6 6h-40zm10 0v-4h26v4zm10-4v-7h4v7z" />
      <path d="m716 176 10-17 7 11 9-20 12 22 8-10 9 14zm46-4 8-14 46 14-4 6zm22-9 11-32 2 1-9 32z" />
      <path d="m820 200 36-36 30-6 22-20h132l34 14 30 4 40 26 56 18z" />
      <path d="M1000 140v-16l17-11 17 11v16zm24-22v-9h5v12z" />
    </g>
    <path d="m946 140 6-72h16l6 72z" fill="#c7cdc9" />
    <path d="m948.3 112 1.3-16h20.8l1.3 16z" fill="#7c3a32" />
    <path d="m962 68h6l6 72h-9z" fill="#0a1116" opacity=".35" />
    <path d="M953 51h14v14h-14z" fill=${isLampLit ? '#ffe9a8' : '#1b2b36'} />
    <path d="M947 65h26v4h-26zm3-14 10-11 10 11z" fill="#0a1116" />
    <path d="M1013 127h6v6h-6zm-444 17h2v2h-2zm16 0h2v2h-2z" fill="#f0b95a" />
  </svg>`;
}
