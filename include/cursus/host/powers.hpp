#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cursus/core/corrections.hpp"
#include "cursus/host/host.hpp"

// The coordinator's powers. Each needs a reason, and is one transaction that also writes the public log.
// The coordinator may be playing, so no answer or refusal depends on a secret. See
// docs/coordinator/powers.md.
namespace cursus::host {

/// What came of a power.
struct Done {
  std::string logged;  ///< as the players are told it
  std::string turn;    ///< the one that is open afterwards
  int attempt = 1;
  std::optional<std::string> invitation;  ///< to the seat that it opened; it works once
};

/// Why a power is used, and in which turn.
struct Warrant {
  std::string reason;
  std::optional<std::string> turn;  ///< if it is given, any other turn is a conflict
};

/// Both may be empty.
struct Person {
  std::string name;
  std::string address;
};

/// `correction` is for Game::amend. A faction that joins by it is seated with `newcomer`.
Done amend(Host& host, const Caller& caller, const Json& correction, const Warrant& warrant,
           const Person& newcomer = {});
/// These two make the "position" of a correction from a form.
std::vector<Corrections::Form> correction_forms(Host& host, const Caller& caller);
Json position_from_form(Host& host, const Caller& caller, std::string_view form, const Entries& entries);

struct PhonedOrders {
  Seat seat;
  std::string text;
  bool at_once = false;  ///< only what acts at once is taken, and the sheet is left alone
};
/// How they read against the public position. Nothing is stored.
Receipt read_in_public(Host& host, const Caller& caller, const PhonedOrders& orders);
/// The receipt holds secrets, so it goes to the player alone.
Done enter_orders(Host& host, const Caller& caller, const PhonedOrders& orders, const Warrant& warrant);

Done replace_player(Host& host, const Caller& caller, const Seat& seat, const Person& newcomer,
                    const Warrant& warrant);

/// Adds a person to a faction's seat, or to the desk.
Done share_seat(Host& host, const Caller& caller, const Seat& seat, const Person& newcomer,
                const Warrant& warrant);
/// Takes one person out of a seat that is shared. `who` is a name or an address, or "#" and a partner's
/// number.
Done unseat(Host& host, const Caller& caller, const Seat& seat, const std::string& who,
            const Warrant& warrant);

enum class Reissue {
  lost,     ///< a new link is mailed to the player
  leaked,   ///< likewise, and the old ones end
  by_hand,  ///< the old ones end, and the coordinator gets an invitation to pass on
};
Done reissue_link(Host& host, const Caller& caller, const Seat& seat, Reissue how, const Warrant& warrant);
/// The caller's own links end.
Done hand_over_desk(Host& host, const Caller& caller, const Person& successor, const Warrant& warrant);
/// For whoever holds the database: another token to a seat. If that is a player's, all are told.
std::string admins_link(Host& host, const Caller& seat);

Done end_campaign(Host& host, const Caller& caller, const Warrant& warrant);
Done set_archived(Host& host, const Caller& caller, bool archived, const Warrant& warrant);
/// The name and address of a seat's holder or, with `former`, of those who held it before. `who` is as for
/// unseat().
Done erase_person(Host& host, const Caller& caller, const Seat& seat, bool former, const Warrant& warrant,
                  const std::string& who = "");

/// What the desk's forms choose among.
struct DeskChoices {
  bool archived = false;
  std::vector<Banner> latecomers;  ///< the factions that could join
  std::vector<Field> questions;
  std::map<std::string, std::string> options;  ///< their values now, as text
  std::vector<store::Player> players;          ///< with the coordinator, and all who share a seat
  std::vector<store::Player> former_players;
};
DeskChoices desk_choices(Host& host, const Caller& caller);

struct LogEntry {
  std::string turn;
  std::string turn_title;
  Time time;
  std::string kind;
  std::string deed;
  std::string reason;
  bool taken_back = false;  ///< it changed the game, and an undo or a rewind has left it behind
};
/// Every use of a power, oldest first. It is the same for every reader.
std::vector<LogEntry> public_log(Host& host, const Caller& caller);

}  // namespace cursus::host
