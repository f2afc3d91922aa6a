#include "games/map_campaign/game/campaign.hpp"
#include "games/map_campaign/report/report.hpp"

namespace cursus::map_campaign {
namespace {

class CampaignReporter final : public Reporter {
 public:
  explicit CampaignReporter(std::shared_ptr<const Pack> pack) : pack_(std::move(pack)) {}

  [[nodiscard]] Event reworded(Event event) const override {
    return in_todays_words(*pack_, std::move(event));
  }
  [[nodiscard]] Events laid_out(Events events, const Board* after) const override {
    return report_lines(*pack_, std::move(events), after);
  }
  [[nodiscard]] std::vector<Headline> headlines(const Events& events, const Board* after) const override {
    return headlines_of(*pack_, events, after);
  }

 private:
  std::shared_ptr<const Pack> pack_;
};

}  // namespace

std::shared_ptr<const Reporter> MapCampaign::reporter() const {
  return std::make_shared<CampaignReporter>(pack_);
}

}  // namespace cursus::map_campaign
