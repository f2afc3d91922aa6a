#include "cursus/games/rome_expands.hpp"
#include "games/rome_expands/game/game.hpp"

namespace cursus::embedded {
const Files& pack_rome_expands();
}

namespace cursus::rome_expands {

std::vector<Field> questions_on_options() {
  using enum Field::Kind;
  return {{.key = "years",
           .label = "Game years to play",
           .kind = number,
           .help = "Each has three seasons of campaigning and a winter."},
          tabletop::how_battles_are_fought(),
          {.key = "cards",
           .label = "Until the overlords have swapped, the cards are",
           .kind = choice,
           .choices = {{"hidden", "Face down"}, {"open", "Face up"}},
           .help = "Choose face up if the coordinator enters every decision."},
          {.key = "decision_hours",
           .label = "Hours for each decision",
           .kind = number,
           .help = "Then its default applies. With none, the game waits."},
          {.key = "battle_hours",
           .label = "Hours to fight a battle",
           .kind = number,
           .help = "Then it is rolled. With none, the game waits."}};
}

namespace {

class PackRules final : public Rules {
 public:
  explicit PackRules(const Files& files)
      : pack_(std::make_shared<const Pack>(read_pack(files))),
        reader_(std::make_shared<const Reader>(*pack_)),
        atlas_(std::make_shared<const Atlas>(atlas_of(*pack_, files))) {}

  [[nodiscard]] Start start(const Setup& setup, Dice& dice) const override {
    State state = arrange(pack_, setup);
    Play play(state, dice, {});
    open_campaign(play);
    Start start{.events = play.finish()};
    start.game = campaign_of(reader_, std::move(state));
    return start;
  }

  [[nodiscard]] std::unique_ptr<Game> load(const Json& snapshot) const override {
    return campaign_of(reader_, read_snapshot(pack_, snapshot));
  }

  [[nodiscard]] Prospectus prospectus() const override {
    Prospectus offered{.name = pack_->name, .questions = questions_on_options()};
    for (const Nation& nation : pack_->nations)
      offered.factions.push_back({nation.id, nation.name, nation.colour});
    offered.presets = tabletop::presets_of(pack_->options, pack_->presets, "The rules as written, by mail");
    return offered;
  }

  [[nodiscard]] std::shared_ptr<const Atlas> atlas() const override { return atlas_; }

 private:
  std::shared_ptr<const Pack> pack_;
  std::shared_ptr<const Reader> reader_;
  std::shared_ptr<const Atlas> atlas_;
};

}  // namespace

RuleSet rule_set() {
  return {.id = "rome-expands",
          .built_in_pack = embedded::pack_rome_expands,
          .read_pack = [](const Files& files) -> std::shared_ptr<const Rules> {
            return std::make_shared<PackRules>(files);
          }};
}

}  // namespace cursus::rome_expands
