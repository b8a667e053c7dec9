#include "draw/skirmish/sheets.h"

#include "draw/pack/forces.h"
#include "draw/skirmish/dossier.h"

gboolean bv_sheet_skirmish_field(const BvPosition *view, BvDocument *document)
{
    g_autoptr(BvDossier) dossier = bv_skirmish_dossier(view, BV_ONLOOKER, BV_HEX_MAT);
    bv_sheet_forces(document, dossier);
    return TRUE;
}
