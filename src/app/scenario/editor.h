/* The workshop's map and scenario editor. */
#pragma once

#include "app/workshop/editor.h"

extern const BvEditor bv_battle_editor;
extern const BvEditor bv_skirmish_editor;
