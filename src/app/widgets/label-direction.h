/* Applies bv_direction_mark() to every label, those inside GTK's own widgets too. */
#pragma once

/* Call it once, before any window is shown. */
void bv_label_direction_install(void);
