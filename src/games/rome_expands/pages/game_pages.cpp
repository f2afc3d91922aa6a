#include "games/rome_expands/files/files.hpp"
#include "games/rome_expands/pages/pages.hpp"

namespace cursus::rome_expands {
namespace {

class Pages final : public GamePages {
 public:
  explicit Pages(State state) : state_(std::move(state)) {}

  [[nodiscard]] std::vector<GamePage::Link> tabs(std::string_view reader) const override {
    std::vector<GamePage::Link> links{{"Projector", "projector"}};
    if (reader == coordinator_seat) links.insert(links.begin(), {"Convention", "convention"});
    if (player(reader)) links.insert(links.begin(), {"Play", "nation"});
    return links;
  }

  [[nodiscard]] GamePage game_page(std::string_view reader, std::string_view id) const override {
    const auto nation = player(reader);
    if (id == "projector") return projector(state_);
    if (id == "nation" && nation) return nation_page(state_, *nation);
    if (id == "convention" && reader == coordinator_seat) return convention_desk(state_);
    for (const Battle& battle : state_.battles) {
      if (id == sheet_id(state_, battle))
        return battle_sheet(state_, battle, nation, nation || reader == coordinator_seat);
    }
    throw Refusal(Cause::not_found, id.starts_with("battle-")
                                        ? "That battle is not open. Its result is in the reports."
                                        : "This seat has no such page.");
  }

  [[nodiscard]] std::string sentences(std::string_view reader, std::string_view form,
                                      const Entries& entries) const override {
    const auto nation = player(reader);
    if (!nation && reader != coordinator_seat)
      throw Refusal(Cause::forbidden, "Only a player or the coordinator can do that.");
    return sentences_for(state_, nation, form, entries);
  }

 private:
  [[nodiscard]] std::optional<NationId> player(std::string_view reader) const {
    const auto nation = nation_of_seat(*state_.pack, reader);
    return nation && state_[*nation].playing ? nation : std::nullopt;
  }

  State state_;
};

}  // namespace

std::shared_ptr<const GamePages> game_pages_of(State state) {
  return std::make_shared<Pages>(std::move(state));
}

}  // namespace cursus::rome_expands
