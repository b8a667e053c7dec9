/* The rules of all the games. The pages docs/GAME-rules.md are built into the programs, and read
 * when they are first wanted. */
#pragma once

#include "rulebook/book.h"

#define BV_RULES_DOMAIN GETTEXT_PACKAGE "-rules"

/* Of BvBook, in the user's language. They last as long as the program. */
const GPtrArray *bv_rulebook(void);
/* A copy of the caller's own, in whatever words `translate` gives. */
GPtrArray *bv_rulebook_read(BvTranslator translate, void *data);

/* A reference is a rule's number in either case, a book's id, or BOOK#ANCHOR for a chapter. */
const BvPassage *bv_rulebook_find(const char *reference);

/* The first rule that a message cites, as in "(Rule C1.2)", from byte `from` on; or NULL. `span`
 * may be NULL, and gets the place of the word and the number. */
const BvPassage *bv_rulebook_cited(const char *message, guint from, BvSpan *span);

/* "Rule C5.1", or the title of a chapter that has no number. */
char *bv_passage_name(const BvPassage *passage);
/* "C5.1 Picks", with the chapter's title for a rule that has none of its own. */
char *bv_passage_title(const BvPassage *passage);
