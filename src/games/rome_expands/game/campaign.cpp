#include "cursus/core/wording.hpp"
#include "cursus/tabletop/order_words.hpp"
#include "games/rome_expands/game/game.hpp"
#include "games/rome_expands/pages/pages.hpp"

namespace cursus::rome_expands {
namespace {

class DbaCampaign final : public Game, private Language, private Pages {
 public:
  DbaCampaign(std::shared_ptr<const Reader> reader, State state)
      : reader_(std::move(reader)), state_(std::move(state)) {}

  [[nodiscard]] std::unique_ptr<Game> clone() const override { return campaign_of(reader_, state_); }
  [[nodiscard]] Json save() const override { return snapshot_of(state_); }
  [[nodiscard]] Ledger ledger() const override { return ledger_of(state_); }
  [[nodiscard]] std::string turn() const override { return turn_id(state_); }

  [[nodiscard]] std::string turn_title(std::string_view name) const override {
    const auto when = turn_from_id(name);
    return when ? title_of(when->first, when->second) : std::string(name);
  }

  [[nodiscard]] std::vector<Seat> seats() const override { return seats_of(pack(), players(state_)); }
  [[nodiscard]] bool over() const override { return state_.over; }
  [[nodiscard]] std::vector<Seat> winners() const override {
    return over() ? seats_of(pack(), leaders(state_)) : std::vector<Seat>{};
  }

  [[nodiscard]] std::vector<Prompt> prompts() const override {
    std::vector<Prompt> all;
    for (const Decision& decision : state_.decisions) {
      const std::string& seat = state_.nation(decision.nation).id;
      all.push_back({.id = fmt::format("{}/{}{}", id_of(decision.ask), seat,
                                       decision.other ? "/" + state_.nation(*decision.other).id : ""),
                     .seat = seat,
                     .question = question_of(state_, decision, decision.nation),
                     .by_default = default_words(state_, decision),
                     .example = example_for(state_, decision)});
    }
    return all;
  }

  [[nodiscard]] Json view(std::string_view reader) const override { return position_json(state_, reader); }
  [[nodiscard]] Json map() const override { return map_json(pack()); }
  [[nodiscard]] Json options() const override { return options_json(state_.options); }
  [[nodiscard]] std::shared_ptr<const Board> board() const override {
    return std::make_shared<Board>(board_of(state_));
  }
  [[nodiscard]] std::shared_ptr<const Reporter> reporter() const override { return dba_reporter(); }
  [[nodiscard]] std::shared_ptr<const GamePages> game_pages() const override { return game_pages_of(state_); }
  [[nodiscard]] std::shared_ptr<const Corrections> corrections() const override {
    return corrections_of(state_);
  }

  [[nodiscard]] std::shared_ptr<const Choices> choices(std::string_view seat) const override {
    const auto nation = nation_of_seat(pack(), seat);
    return nation ? std::make_shared<Choices>(choices_of(state_, *nation)) : nullptr;
  }

  [[nodiscard]] Json rulebook_values() const override {
    const Options& chosen = state_.options;
    Json values{{"title", pack().name},
                {"years", counted(chosen.years, "year")},
                {"dice_battles", chosen.dice_battles},
                {"open_cards", chosen.open_cards}};
    values["decision_time"] =
        chosen.decision_hours ? counted(*chosen.decision_hours, "hour") : "no time limit";
    values["battle_time"] = chosen.battle_hours ? counted(*chosen.battle_hours, "hour") : "no time limit";
    for (const Nation& nation : pack().nations) {
      const char* special = nation.greek     ? "Scattered Greeks"
                            : nation.nomad   ? "Sea of Grass"
                            : nation.scouts  ? "Out-scouted"
                            : nation.warband ? "Warband Rampage"
                                             : "";
      std::vector<std::string> borders;
      for (const PlaceId place : state_.place(nation.home).next) borders.push_back(state_.name(place));
      values["nations"].push_back(
          {{"name", nation.name}, {"list", nation.list}, {"special", special}, {"borders", listed(borders)}});
    }
    return values;
  }

  [[nodiscard]] const Language& language() const override { return *this; }
  [[nodiscard]] OrderWords order_words() const override { return cursus::tabletop::common_order_words(); }
  [[nodiscard]] const Pages& pages() const override { return *this; }

  [[nodiscard]] Instructions read(std::string_view writer, std::string_view text,
                                  const std::vector<Json>& /*standing*/) const override {
    return instructions_in(pack(), reader_->read(state_, writer_at(state_, writer), text));
  }

  [[nodiscard]] std::string sentence_for(std::string_view /*writer*/, const Json& order) const override {
    return whole_sentence_of(state_, read_order(pack(), Input(order, "The order")));
  }

  [[nodiscard]] Receipt review(std::string_view writer, const Instructions& instructions) const override {
    return rome_expands::review(state_, writer_at(state_, writer), instructions);
  }

  [[nodiscard]] std::optional<std::string> advice(std::string_view seat) const override {
    const auto nation = nation_of_seat(pack(), seat);
    return nation ? advice_for(state_known_to(state_, nation), *nation) : "";
  }

  [[nodiscard]] std::unique_ptr<Game> as_known_to(std::string_view reader) const override {
    return campaign_of(reader_, state_known_to(state_, nation_of_seat(pack(), reader)));
  }

  Events act(std::string_view actor, const Json& order, const Occasion& occasion) override {
    const auto writer = writer_at(state_, actor);
    const Deed deed = deed_of(state_, writer, read_order(pack(), Input(order, "The order")));
    rome_expands::check(state_, deed);
    return change(occasion, [&](Play& play) {
      if (!writer) tell_entry(play, deed);
      perform(play, deed);
      proceed(play);
    });
  }

  [[nodiscard]] std::optional<Time> next_time_limit() const override {
    std::optional<Time> next = state_.wake;
    for (const Decision& decision : state_.decisions) {
      if (decision.due) next = std::min(next.value_or(Time::max()), *decision.due);
    }
    return next;
  }

  Events catch_up(const Occasion& occasion) override {
    return next_time_limit().value_or(Time::max()) <= occasion.now ? change(occasion, apply_time_limits)
                                                                   : Events{};
  }

  [[nodiscard]] std::optional<std::string> reason_to_wait() const override {
    for (const Battle& battle : state_.battles) {
      if (battle.filing) return tabletop::wait_for_result(battle_name(state_, battle), battle.is_disputed());
    }
    return std::nullopt;
  }

  Events resolve(const Occasion& occasion) override {
    ensure(!state_.over, "a campaign that is over is not resolved");
    return change(occasion, play_out_season);
  }

  Events amend(const Input& correction, const Occasion& occasion) override {
    return change(occasion, [&](Play& play) { amend_campaign(play, correction); });
  }

  Events conclude(const Occasion& occasion) override {
    ensure(!state_.over, "a campaign ends once");
    return change(occasion, end_campaign);
  }

 private:
  [[nodiscard]] const Pack& pack() const { return *state_.pack; }

  static void tell_entry(Play& play, const Deed& deed) {
    const bool for_all = deed.order.verb == Verb::take_defaults;
    play.announce(
        for_all ? std::vector<NationId>{} : std::vector{deed.nation}, "entered", rule::decisions,
        fmt::format("{}{} (entered by the coordinator).", for_all ? "" : play.state.name(deed.nation) + ": ",
                    sentence_of(play.state, deed.order)));
  }

  /// Works on a copy, so that a refusal on the way changes nothing.
  template <class Change>
  Events change(const Occasion& occasion, const Change& apply) {
    State next = state_;
    Play play(next, occasion.dice, occasion.now);
    apply(play);
    Events events = play.finish();
    state_ = std::move(next);
    return events;
  }

  std::shared_ptr<const Reader> reader_;
  State state_;
};

}  // namespace

std::unique_ptr<Game> campaign_of(std::shared_ptr<const Reader> reader, State state) {
  return std::make_unique<DbaCampaign>(std::move(reader), std::move(state));
}

}  // namespace cursus::rome_expands
