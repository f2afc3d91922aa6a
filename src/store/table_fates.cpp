#include "cursus/store/tables.hpp"

namespace cursus::store {

const std::vector<TableFate>& table_fates() {
  using enum Fate;
  static const std::vector<TableFate> fates{
      {"campaigns", copied},
      {"seats", copied},
      {"turns", copied},
      {"journal", copied},
      {"snapshots", copied},
      {"sheets", copied},
      {"calendars", copied},
      {"held_sheets", copied},
      {"archived", copied},
      {"bot_seats", copied},
      {"stand_in_rules", copied},
      {"missed_turns", copied},

      {"lodged_orders", personal},
      {"letters", personal},
      {"successions", personal},
      {"former_players", personal},
      {"partners", personal},
      {"unread_letters", personal},
      {"digests", personal},
      {"stories", personal},
      {"photographs", personal},
      {"authors", personal},

      {"pack_files", apart},

      // They are the server's own, or let people in to it.
      {"settings", left_out},
      {"tokens", left_out},
      {"browsers", left_out},
      {"admins", left_out},
      {"chat_hooks", left_out},
      {"chronicles", left_out},
      {"solo_games", left_out},
      {"changes", left_out},
      {"pack_drafts", left_out},
      {"pack_draft_files", left_out},
      {"pack_draft_pictures", left_out},
      // Old mail must not be sent, or confirmed, again.
      {"outbox", left_out},
      {"told", left_out},
      {"inbox", left_out},
      // They are written afresh from the snapshot.
      {"forces", left_out},
      {"units", left_out},
      {"experience", left_out},
      {"cards", left_out},
  };
  return fates;
}

}  // namespace cursus::store
