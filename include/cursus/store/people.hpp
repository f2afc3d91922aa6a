#pragma once

#include <functional>

#include "cursus/store/transaction.hpp"

// People coming and going, and being forgotten.
namespace cursus::store {

bool is_archived(const Reader& reader, std::string_view campaign);
void set_archived(Writer& writer, std::string_view campaign, bool archived);

/// Writes a person's name and address, whether they have taken the seat, and a first holder's generation.
void update_player(Writer& writer, std::string_view campaign, const Player& player);
/// Ends a seat's tokens, and signs every browser out of it.
void end_links(Writer& writer, const Holder& seat);
/// The same for one of those who hold it.
void end_own_links(Writer& writer, const Holder& person);

/// Returns their number.
int add_partner(Writer& writer, std::string_view campaign, const Player& partner);
/// A partner becomes a former player.
void remove_partner(Writer& writer, const Holder& partner);
/// So does the seat's first holder, whose place the partner takes with all that is theirs.
void put_partner_first(Writer& writer, const Holder& partner);

void note_link_mailed(Writer& writer, std::string_view hash);
/// That it has signed a browser in.
void note_link_used(Writer& writer, std::string_view hash);
/// Ends the person's links that went by mail, and says whether any had signed a browser in.
bool end_mailed_links(Writer& writer, const Holder& seat);

std::vector<Player> former_players(const Reader& reader, std::string_view campaign);
void add_former_player(Writer& writer, std::string_view campaign, const Player& player);
void forget_former_player(Writer& writer, std::string_view campaign, const Player& player);

/// The outbox knows an address by its hash, which would confirm a guess at it. Mail to the recipients in
/// `spared` stays.
void forget_mail_to(Writer& writer, std::string_view campaign, const Player& player,
                    const std::vector<std::string>& spared);

/// Marks the seat's last revision in every turn as a predecessor's.
void mark_held(Writer& writer, const Holder& seat);
/// The sheets of a turn that stand and are so marked.
std::vector<Sheet> held_sheets(const Reader& reader, TurnId turn);

/// Offers every revision of every sheet, and stores its form, text and receipt as they come back.
void rewrite_sheets(Writer& writer, std::string_view campaign, const std::function<void(Sheet&)>& rewrite);

/// Offers every entry, oldest first and abandoned ones too, and stores those whose hash comes back changed.
void rewrite_journal(Writer& writer, std::string_view campaign,
                     const std::function<void(std::string& body, std::string& hash)>& rewrite);

/// A text in a table other than the sheets'.
struct Writing {
  Seat author;          ///< of a letter, a mail or lodged orders; empty for anything else
  bool orders = false;  ///< it has yet to be read as orders
  std::string text;
};
/// The same for all other text that a person may have typed, in whichever table, and first for that which has
/// an author. The journal, the snapshots and the tables of people are left alone.
void rewrite_texts(Writer& writer, std::string_view campaign,
                   const std::function<std::string(const Writing&)>& rewrite);

}  // namespace cursus::store
