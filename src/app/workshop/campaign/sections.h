/* The campaign editor's sections, and what they share. Only the one on show has any widgets. */
#pragma once

#include "app/workshop/gallery.h"
#include "app/workshop/panels.h"
#include "workshop/campaign.h"
#include "workshop/pools.h"

/* What is selected in each section. It is kept within the draft's lists before any widget is
 * refreshed. */
typedef struct {
    int section;
    BvLevy levy;
    int stack;      /* of the levy, or BV_NONE */
    int recruiting; /* the nation whose types are on offer */
    int recruit_sp;
    int cell;
    int mirrors; /* the matrix is kept the same for both sides */
    int event_table;
    int area;
    int nation;
    int troop; /* BV_NONE for a nation with none */
    int edition;
    int card;
    int ground;
    int skirmish_table;
    int roll; /* both dice, from 0 to 35 */
    int scenario;
    int block;
} BvPicks;

typedef struct {
    const char *title; /* translated when shown */
    BvFigure figure;
    BvFormCall fill; /* a row that has the section to itself */
    /* If the address is in this section, selects what holds it and gives TRUE. */
    gboolean (*select)(BvPicks *picks, const BvCampaignRules *rules, const void *at);
} BvEditorSection;

extern const BvEditorSection bv_overview_section;
extern const BvEditorSection bv_armies_section;
extern const BvEditorSection bv_hands_section;
extern const BvEditorSection bv_matrix_section;
extern const BvEditorSection bv_events_section;
extern const BvEditorSection bv_areas_section;
extern const BvEditorSection bv_troops_section;
extern const BvEditorSection bv_house_rules_section;
extern const BvEditorSection bv_battle_cards_section;
extern const BvEditorSection bv_ground_section;
extern const BvEditorSection bv_skirmish_tables_section;
extern const BvEditorSection bv_skirmishes_section;
extern const BvEditorSection bv_skirmish_rules_section;

static inline BvPicks *bv_picks(BvForm *form)
{
    return bv_form_state(form, sizeof(BvPicks));
}

static inline BvCampaignRules *bv_edited(BvForm *form)
{
    return (BvCampaignRules *)bv_form_rules(form);
}

static inline const BvCampaignRules *bv_unedited(BvForm *form)
{
    return bv_campaign_rules(bv_draft_standard(bv_form_draft(form)));
}

static inline const BvField *bv_campaign_field(const char *path)
{
    return bv_field_at(bv_campaign_rules_fields, path);
}

void bv_show_section(BvForm *form, const BvEditorSection *section);
void bv_show_levy(BvForm *form, BvLevy levy);

/* For the int that `data` points to: a region's shape, and a gallery's selection. */
guint bv_shape_of_pick(BvForm *form, void *data);
int bv_get_pick(BvForm *form, void *data);
void bv_set_pick(BvForm *form, void *data, int index);
/* Sets the pick, unless the index is BV_NONE. */
gboolean bv_pick_if_found(int *pick, int index);
/* A field for a control that sets a pick. */
#define BV_PICK_FIELD(vocabulary) \
    (&(BvField){"pick", BV_FIELD_WORD, .size = sizeof(int), .words = (vocabulary)})

/* The title and the sides, with the colours that preparing would give them. */
BvRules bv_coloured_sides(BvForm *form);
/* A region's shape that changes with the sides' names and colours. */
guint bv_shape_of_sides(BvForm *form, void *data);
GtkWidget *bv_side_plate(BvForm *form, int side);
/* A side's infantry, cavalry, leaders and points. The levy is read at each refresh. */
GtkWidget *bv_levy_totals(BvForm *form, int side, const int *area);

/* A BvPaint for a BvCounter. */
void bv_paint_counter(cairo_t *cr, const BvCanvas *canvas, const void *counter);
/* Fills in the counter, and gives its name. */
char *bv_describe_stack(const BvCampaignRules *rules, const BvChitEntry *stack, BvCounter *counter);

/* The sizes of a chit, as linked buttons. The field's own words are not used. */
GtkWidget *bv_sp_control(BvForm *form, const BvField *field, void *data, const char *name);

typedef struct {
    BvFigure figure;
    int colour;
} BvScenarioMark;

extern const BvScenarioMark bv_scenario_marks[BV_N_SCENARIOS];

/* Parts that have files of their own. */
GtkWidget *bv_stack_editor(BvForm *form);
GtkWidget *bv_roster_buttons(BvForm *form);
void bv_begin_with_roster(GtkWidget *widget);
GtkWidget *bv_troop_editor(BvForm *form);
GtkWidget *bv_sample_map(BvForm *form, const BvTerrainMix *mix);
