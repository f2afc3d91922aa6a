#include <nlohmann/json.hpp>

#include "cursus/games/map_campaign.hpp"
#include "games/map_campaign/bot/simulation.hpp"
#include "games/map_campaign/files/artwork.hpp"
#include "games/map_campaign/files/mends.hpp"
#include "games/map_campaign/files/pack_faults.hpp"
#include "games/map_campaign/files/pack_file.hpp"
#include "games/map_campaign/game/board.hpp"
#include "games/map_campaign/game/campaign.hpp"
#include "games/map_campaign/game/players.hpp"
#include "games/map_campaign/game/prospectus.hpp"
#include "games/map_campaign/game/start.hpp"
#include "games/map_campaign/game/worded/campaign.hpp"
#include "games/map_campaign/odds/odds_tool.hpp"

namespace cursus::map_campaign {
namespace {

class PackRules final : public Rules {
 public:
  explicit PackRules(const Files& files)
      : pack_(std::make_shared<const Pack>(read_pack(files))),
        atlas_(std::make_shared<const Atlas>(atlas_of(*pack_, files))),
        files_(without_artwork(files)) {}

  [[nodiscard]] Start start(const Setup& setup, Dice& dice) const override {
    const std::shared_ptr<const Pack> pack = pack_for(pack_, setup);
    Opening opening = open_campaign(*pack, setup, dice);
    return in_its_words(std::make_unique<MapCampaign>(pack, std::move(opening.state)),
                        std::move(opening.events));
  }

  [[nodiscard]] std::unique_ptr<Game> load(const Json& snapshot) const override {
    return in_its_words(MapCampaign::load(pack_, snapshot));
  }

  [[nodiscard]] Prospectus prospectus() const override { return in_its_words(*pack_, prospectus_of(*pack_)); }
  [[nodiscard]] std::shared_ptr<const Atlas> atlas() const override { return atlas_; }
  [[nodiscard]] std::shared_ptr<const Bots> bots() const override { return bot::bots_for(pack_); }
  [[nodiscard]] Faults faults() const override { return faults_in_play(files_, *pack_); }

  [[nodiscard]] std::shared_ptr<const Rules> mended(const std::string& mends) const override {
    const Json list = Json::parse(mends);
    const auto rules = std::make_shared<PackRules>(*this);
    rules->pack_ = with_mends(*pack_, Input(list, "The mends"));
    rules->atlas_ = std::make_shared<const Atlas>(atlas_after_mends(*atlas_, *pack_, *rules->pack_));
    return rules;
  }

 private:
  std::shared_ptr<const Pack> pack_;
  std::shared_ptr<const Atlas> atlas_;
  Files files_;
};

}  // namespace

RuleSet rule_set() {
  return {.id = "250bc",
          .built_in_pack = embedded::pack_250bc,
          .read_pack = [](const Files& files) -> std::shared_ptr<const Rules> {
            return std::make_shared<PackRules>(files);
          },
          .tools = {&odds_tool()}};
}

}  // namespace cursus::map_campaign
