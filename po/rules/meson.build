# The rulebooks are a domain of their own. Its template comes from extract-rules, not xgettext.
translations += i18n.gettext('bivouac-rules')[0]
