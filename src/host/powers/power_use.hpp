#pragma once

#include <functional>

#include "cursus/host/powers.hpp"
#include "host/powers/deeds.hpp"
#include "host/sheets/writing.hpp"

namespace cursus::host {

/// A power being used, inside its transaction.
struct PowerUse {
  store::Writer& writer;
  GameCache& cache;
  Campaign campaign;
  Time now;
  std::string reason;
  Done done;

  [[nodiscard]] const std::string& id() const { return campaign.head.campaign.id; }
  [[nodiscard]] std::string title(std::string_view seat) const {
    return seat_title(writer, cache, campaign, seat);
  }
  /// The holder of a faction's seat. Throws a Refusal if no such faction plays.
  [[nodiscard]] store::Player player(std::string_view seat) const;
  [[nodiscard]] store::Player coordinator() const;
  /// Everyone in a faction's seat, or at the desk. It refuses likewise.
  [[nodiscard]] std::vector<store::Player> people(const Seat& seat) const;
  /// One of them, as unseat() names one. `who` may be empty if the seat is not shared.
  [[nodiscard]] store::Player person(const Seat& seat, const std::string& who) const;
  /// "the desk", or "the seat of Red".
  [[nodiscard]] std::string place(const Seat& seat) const;

  /// A change that has the deed's public event, to be added to and then entered.
  [[nodiscard]] Change proclaim(std::string kind, std::string text, std::vector<Seat> about = {}) const;
  void enter(const Change& change);
  void note(std::string kind, std::string text, std::vector<Seat> about = {});
};

/// What a power needs of the campaign.
enum class Needs {
  nothing,
  play,  ///< it is not over, and its time limits have been applied
};

Done use_power(Host& host, const Caller& caller, const Warrant& warrant, Needs needs,
               const std::function<void(PowerUse&)>& work);

/// Moves the head to an earlier entry, and leaves the choice of the turn to the caller.
void go_back(PowerUse& power, store::EntryId to);
/// Ends all that the seat's holder had, and invites a newcomer. It writes nothing in the log.
void reseat(PowerUse& power, store::Player player, const Person& newcomer);
/// Mails a newcomer their link and their brief.
void send_brief(const PowerUse& power, const Seat& seat, int partner = 0);
/// Tells someone who is now among the former players.
void say_farewell(const PowerUse& power, const store::Player& former, const std::string& what_happened);

}  // namespace cursus::host
