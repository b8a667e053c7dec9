/* The keys that work everywhere, and the list of each screen's own. */
#pragma once

#include "app/play/screens.h"

typedef struct {
    const char *keys;   /* as GtkShortcutLabel reads them: "n p" is either, and "1...9" a range */
    const char *text;   /* translated when shown, as are the titles */
    const char *action; /* NULL if a screen handles the keys itself */
} BvShortcut;

typedef struct {
    const char *title;
    const BvShortcut *shortcuts; /* ends with an empty entry */
} BvShortcutGroup;

typedef struct {
    const char *id;
    const char *title;
    const BvShortcutGroup *groups[7]; /* ends with NULL */
    const BvScreen *screens[4];       /* those that it is about; ends with NULL */
} BvShortcutSection;

extern const BvShortcutSection bv_shortcut_sections[]; /* ends with an empty entry */

#define BV_GENERAL_KEYS "general"
#define BV_WORKSHOP_KEYS "workshop"
#define BV_MAP_EDITOR_KEYS "map-editor"

/* The id of the screen's section. */
const char *bv_shortcuts_of(const BvScreen *screen);

void bv_shortcuts_install(GtkApplication *application);
