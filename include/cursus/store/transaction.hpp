#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/files.hpp"
#include "cursus/core/ledger.hpp"
#include "cursus/store/records.hpp"

namespace cursus::store {

class Connection;

/// The database at one moment. Valid only inside Store::read or Store::write.
class Reader {
 public:
  explicit Reader(Connection& connection) : connection_(&connection) {}

  [[nodiscard]] std::optional<std::string> setting(std::string_view key) const;
  [[nodiscard]] std::optional<Holder> holder(std::string_view token_hash) const;
  [[nodiscard]] Files pack(std::string_view hash) const;

  /// Each seat's first holder.
  [[nodiscard]] std::vector<Player> players(std::string_view campaign) const;
  /// Those, each followed by any who share the seat.
  [[nodiscard]] std::vector<Player> people(std::string_view campaign) const;
  [[nodiscard]] bool is_taken(const Holder& seat) const;
  /// A browser is known by the hash of its key.
  [[nodiscard]] std::vector<Holder> seats_of_browser(std::string_view hash) const;
  [[nodiscard]] bool is_admin(std::string_view hash) const;
  [[nodiscard]] bool has_admin() const;

  [[nodiscard]] std::optional<Time> deadline(TurnId turn) const;
  [[nodiscard]] bool has_campaign(std::string_view id) const;
  [[nodiscard]] std::optional<Head> head(std::string_view campaign) const;

  [[nodiscard]] std::string snapshot(EntryId entry) const;
  [[nodiscard]] std::optional<ClosedTurn> closed_turn(std::string_view campaign, std::string_view name) const;
  /// The bodies of a turn's entries that lead to `last`, oldest first. It follows parents, so an entry that
  /// the head has left behind is not among them.
  [[nodiscard]] std::vector<std::string> entries(TurnId turn, EntryId last) const;
  /// Those on the way to `last`, oldest first: all of them, or the `latest` few.
  [[nodiscard]] std::vector<Milestone> milestones(EntryId last,
                                                  std::optional<int> latest = std::nullopt) const;

  /// These three look at each seat's latest revision.
  [[nodiscard]] std::optional<Sheet> sheet(TurnId turn, std::string_view seat) const;
  [[nodiscard]] std::vector<Sheet> sent_sheets(TurnId turn) const;
  [[nodiscard]] std::vector<Seat> senders(TurnId turn) const;

  /// For the queries in this part's other headers. No other part can look inside it.
  [[nodiscard]] Connection& connection() const { return *connection_; }

 private:
  Connection* connection_;
};

class Writer : public Reader {
 public:
  using Reader::Reader;

  void set(std::string_view key, std::string_view value);
  void add_pack(std::string_view hash, const Files& files);
  void add_campaign(const CampaignFacts& campaign);
  void add_player(std::string_view campaign, const Player& player);
  void add_token(std::string_view hash, const Holder& holder, Time now);

  void take_seat(const Holder& seat);
  void seat_browser(std::string_view hash, const Holder& seat);
  void unseat_browser(std::string_view hash, const Holder& seat);
  void add_admin(std::string_view hash);
  void rename_browser(std::string_view hash, std::string_view new_hash);
  void forget_browser(std::string_view hash);

  void set_deadline(TurnId turn, std::optional<Time> deadline);
  /// Makes it the campaign's current turn.
  TurnId open_turn(std::string_view campaign, const Turn& turn);
  void close_turn(TurnId turn, EntryId last_entry, std::string_view next);
  /// Adds an entry after `head` and moves the head to it. Throws if the head is no longer there.
  EntryId append(const Head& head, const Entry& entry, std::optional<Time> next_time_limit);
  void replace_ledger(std::string_view campaign, const Ledger& ledger);

  void add_sheet(TurnId turn, const Sheet& sheet);
};

}  // namespace cursus::store
