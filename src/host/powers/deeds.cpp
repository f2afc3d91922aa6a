#include "host/powers/deeds.hpp"

#include <sstream>

#include <fmt/core.h>

#include "cursus/core/event_json.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/store/people.hpp"
#include "cursus/text/tokens.hpp"
#include "host/powers/names.hpp"

namespace cursus::host {
namespace {

constexpr std::size_t longest_reason_bytes = 1000;

std::string on_one_line(std::string text) {
  std::istringstream words(controls_as_spaces(std::move(text)));
  std::string line;
  for (std::string word; words >> word;) line.append(line.empty() ? "" : " ").append(word);
  return line;
}

}  // namespace

void require_reason(std::string_view reason) {
  if (on_one_line(std::string(reason)).empty())
    throw Refusal(Cause::impossible, "Give a reason. It goes in the log, where every player can read it.");
  if (reason.size() > longest_reason_bytes) {
    throw Refusal(Cause::impossible, fmt::format("The reason is too long: {} bytes, and the limit is {}.",
                                                 reason.size(), longest_reason_bytes));
  }
  if (text::valid_utf8(reason) != reason) throw Refusal(Cause::malformed, "The reason is not UTF-8 text.");
}

Change change_for(const store::Reader& reader, const Campaign& campaign, const Deed& deed, Time now) {
  require_reason(deed.reason);
  std::vector<store::Player> people = reader.people(campaign.head.campaign.id);
  for (store::Player& former : store::former_players(reader, campaign.head.campaign.id))
    people.push_back(std::move(former));
  const std::string reason = without_people(on_one_line(deed.reason), people);
  const bool has_stop = std::string_view(".!?").find(reason.back()) != std::string_view::npos;
  Change change{.kind = entry_kind::note, .now = now, .after = campaign.game};
  change.input["reason"] = reason;
  change.events.push_back({.phase = std::string(coordinator_phase),
                           .kind = deed.kind,
                           .text = fmt::format("{} Reason: {}{}", deed.text, reason, has_stop ? "" : "."),
                           .about = deed.about,
                           .facts = {{"deed", deed.text}, {"reason", reason}}});
  return change;
}

void record_note(store::Writer& writer, Campaign& campaign, const Deed& deed, Time now) {
  record(writer, campaign, change_for(writer, campaign, deed, now));
}

std::string seat_title(const store::Reader& reader, GameCache& cache, const Campaign& campaign,
                       std::string_view seat) {
  if (seat == coordinator_seat) return "The coordinator";
  return banner_of(cache.rules(reader, campaign.head.campaign, *campaign.game)->prospectus().factions, seat)
      .name;
}

}  // namespace cursus::host
