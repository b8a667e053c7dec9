#pragma once

/* Adds the dark colours whenever the style is dark. Call it once, at start-up. */
void bv_dark_style_install(void);
