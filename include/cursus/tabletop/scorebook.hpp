#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/board.hpp"
#include "cursus/core/game.hpp"
#include "cursus/tabletop/order_words.hpp"
#include "cursus/tabletop/sides.hpp"

namespace cursus::tabletop {

/// A campaign between two sides that is played on the table and only kept here. It has no map, no secret and
/// no sealed sheet: every order acts at once. A receipt is a rehearsal on a copy, so it refuses what act()
/// would. What save() gives is the snapshot, the view and a starting position alike.
class Scorebook : public Game, public Language, public Pages {
 public:
  /// Starts and loads campaigns as copies of a book in which nothing has been written.
  static std::shared_ptr<const Rules> rules_of(std::unique_ptr<Scorebook> blank);

  [[nodiscard]] std::unique_ptr<Game> clone() const final { return copy(); }
  [[nodiscard]] std::vector<Seat> seats() const final;
  [[nodiscard]] const Language& language() const final { return *this; }
  [[nodiscard]] OrderWords order_words() const final { return common_order_words(); }
  [[nodiscard]] const Pages& pages() const final { return *this; }
  [[nodiscard]] std::shared_ptr<const Reporter> reporter() const final;
  using Game::read;
  [[nodiscard]] Instructions read(std::string_view writer, std::string_view text,
                                  const std::vector<Json>& standing) const final;
  [[nodiscard]] Receipt review(std::string_view writer, const Instructions& instructions) const final;
  Events amend(const Input& correction, const Occasion& occasion) final;

  [[nodiscard]] Json options() const override { return Json::object(); }
  [[nodiscard]] Json view(std::string_view /*reader*/) const final { return save(); }
  [[nodiscard]] Json map() const final;
  [[nodiscard]] Ledger ledger() const final { return {}; }
  [[nodiscard]] std::optional<Time> next_time_limit() const final { return std::nullopt; }
  Events catch_up(const Occasion& /*occasion*/) final { return {}; }
  [[nodiscard]] std::optional<std::string> reason_to_wait() const final { return std::nullopt; }

 protected:
  /// The prospectus has the two sides as its factions.
  Scorebook(Prospectus prospectus, text::Glossary glossary);

  [[nodiscard]] virtual std::unique_ptr<Scorebook> copy() const = 0;
  /// Changes what the position names, and leaves the rest. Throws a Refusal.
  virtual void set_position(const Input& position) = 0;
  /// Throws a Refusal for an option that the rules do not have, which unless overridden is any.
  virtual void set_option(const std::string& key, const std::string& value);
  /// The news that a campaign has started.
  [[nodiscard]] virtual Event opening() const = 0;

  /// The orders in a text with their sources, and the sentences that could not be read. `writer` is none for
  /// the coordinator.
  [[nodiscard]] virtual Instructions understand(std::optional<Side> writer,
                                                std::vector<text::Sentence> sentences) const = 0;
  /// What an order will do, from what it did in the rehearsal. One that rolls dice has to say more.
  [[nodiscard]] virtual std::string read_back(const Json& order, const Events& rehearsed) const;

  /// A side's row for board().
  [[nodiscard]] Board::Faction standing(Side side, std::vector<int> scores) const;

 private:
  class BlankBook;

  std::shared_ptr<const Prospectus> prospectus_;
  std::shared_ptr<const text::Glossary> glossary_;
};

}  // namespace cursus::tabletop
