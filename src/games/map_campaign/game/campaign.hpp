#pragma once

#include <memory>

#include "cursus/core/game.hpp"
#include "games/map_campaign/battle/acts.hpp"

namespace cursus::map_campaign {

/// The engine behind the Game interface. JSON stops here. What gives text is overridden in WordedCampaign.
class MapCampaign : public Game, private Language, private Pages {
 public:
  MapCampaign(std::shared_ptr<const Pack> pack, State state)
      : pack_(std::move(pack)), state_(std::move(state)) {}
  static std::unique_ptr<MapCampaign> load(std::shared_ptr<const Pack> pack, const Json& snapshot);

  [[nodiscard]] const Pack& pack() const { return *pack_; }
  [[nodiscard]] const State& state() const { return state_; }

  [[nodiscard]] std::unique_ptr<Game> clone() const override { return std::make_unique<MapCampaign>(*this); }
  [[nodiscard]] Json save() const override;
  [[nodiscard]] Ledger ledger() const override;
  [[nodiscard]] std::string turn() const override { return turn_id(*pack_, state_.turn); }
  [[nodiscard]] std::string turn_title(std::string_view name) const override;
  [[nodiscard]] std::vector<std::string> later_turns(int count) const override;
  [[nodiscard]] std::vector<Seat> seats() const override;
  [[nodiscard]] bool over() const override { return state_.over; }
  [[nodiscard]] std::vector<Seat> winners() const override { return seats_of(*pack_, state_.winners); }
  [[nodiscard]] std::vector<Prompt> prompts() const override;
  [[nodiscard]] Json view(std::string_view reader) const override;
  [[nodiscard]] Json map() const override;
  [[nodiscard]] Json options() const override;
  [[nodiscard]] std::shared_ptr<const Board> board() const override;
  [[nodiscard]] std::shared_ptr<const Choices> choices(std::string_view seat) const override;
  [[nodiscard]] std::shared_ptr<const Briefing> briefing(std::string_view seat) const override;
  [[nodiscard]] std::shared_ptr<const Reporter> reporter() const override;
  [[nodiscard]] std::shared_ptr<const Tabletop> tabletop() const override;
  [[nodiscard]] std::string report_in(std::string_view reader, std::string_view prompt) const override;
  [[nodiscard]] std::shared_ptr<const Corrections> corrections() const override;
  [[nodiscard]] Json rulebook_values() const override;
  [[nodiscard]] std::optional<std::string> rulebook() const override;
  [[nodiscard]] std::shared_ptr<const Rewording> words() const override { return pack_->words; }
  [[nodiscard]] std::vector<std::string> without() const override;
  [[nodiscard]] const Language& language() const override { return *this; }
  [[nodiscard]] const Pages& pages() const override { return *this; }
  using Game::read;
  [[nodiscard]] Instructions read(std::string_view writer, std::string_view text,
                                  const std::vector<Json>& standing) const override;
  [[nodiscard]] std::string sentence_for(std::string_view writer, const Json& order) const override;
  [[nodiscard]] Matter matter_of(std::string_view writer, const Json& order) const override;
  [[nodiscard]] OrderWords order_words() const override;
  [[nodiscard]] bool lasts(std::string_view writer, const Json& order) const override;
  [[nodiscard]] Sequel sequel_of(std::string_view writer, const Json& order,
                                 const Events& seen) const override;
  [[nodiscard]] std::vector<Json> orders_of_silence(std::string_view seat) const override;
  [[nodiscard]] bool is_like_turn(std::string_view name) const override;
  [[nodiscard]] Receipt review(std::string_view writer, const Instructions& instructions) const override;
  [[nodiscard]] std::unique_ptr<Game> as_in_turn(std::string_view turn) const override;
  [[nodiscard]] std::optional<std::string> advice(std::string_view seat) const override;
  [[nodiscard]] std::unique_ptr<Game> as_known_to(std::string_view reader) const override;
  Events act(std::string_view actor, const Json& order, const Occasion& occasion) override;
  [[nodiscard]] std::optional<Time> next_time_limit() const override;
  Events catch_up(const Occasion& occasion) override;
  [[nodiscard]] std::optional<std::string> reason_to_wait() const override;
  Events resolve(const Occasion& occasion) override;
  Events amend(const Input& correction, const Occasion& occasion) override;
  [[nodiscard]] std::string mends() const override { return pack_->mends; }
  Events conclude(const Occasion& occasion) override;

 private:
  [[nodiscard]] Actor actor_named(std::string_view seat) const;
  Events mend(const Input& changes, const Occasion& occasion);
  void hand_in(Turn& turn, const Sheets& sheets) const;
  Events between_deadlines(const Occasion& occasion, const std::function<void(Turn&)>& change);

  std::shared_ptr<const Pack> pack_;
  State state_;
};

}  // namespace cursus::map_campaign
