#include "host/inbox/stale_answers.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/tabletop.hpp"
#include "cursus/store/lineage.hpp"
#include "cursus/store/outbox.hpp"
#include "host/inbox/replies.hpp"
#include "host/sheets/edit.hpp"
#include "host/turns/echoes.hpp"
#include "host/turns/waiting.hpp"

namespace cursus::host {
namespace {

/// What a prompt is about, such as one report of one battle.
struct Asked {
  std::string kind;
  std::string words;
  bool operator==(const Asked&) const = default;
};

Asked question_of(const Game& game, const Seat& reader, const Prompt& prompt) {
  if (std::string report = game.pages().report_in(reader, prompt.id); !report.empty())
    return {"report", std::move(report)};
  return {prompt.id.substr(0, prompt.id.find('/')), prompt.id + prompt.question};
}

/// The prompts that an order would close, whosever they are: the coordinator can answer for a player.
std::vector<Asked> questions_settled(const Game& game, const Seat& seat, const Reading& order, Time now) {
  const auto after = tried_on(game, seat, order, now);
  if (!after) return {};
  const std::vector<Prompt> left = after->turn() == game.turn() ? after->prompts() : std::vector<Prompt>{};
  std::vector<Asked> settled;
  for (const Prompt& prompt : game.prompts()) {
    if (!prompt.wants_sheet && std::ranges::count(left, prompt.id, &Prompt::id) == 0)
      settled.push_back(question_of(game, seat, prompt));
  }
  return settled;
}

/// Whether it would settle something of a kind that it settled then, and nothing of that kind is the same.
bool settles_another(const std::vector<Asked>& then, const std::vector<Asked>& now) {
  return std::ranges::any_of(now, [&](const Asked& asked) {
    const auto is_unchanged = [&](const Asked& old) {
      return old.kind == asked.kind && std::ranges::count(now, old) > 0;
    };
    return std::ranges::count(then, asked.kind, &Asked::kind) > 0 && std::ranges::none_of(then, is_unchanged);
  });
}

/// The entry that a mail's writer knew of: that of the mail of ours which it replies to, or else the last
/// before it arrived, as it may have lain in the mailbox or been held. If that mail of ours has been
/// forgotten, it could be any of the turn's latest.
std::vector<store::EntryId> entries_known(const store::Reader& reader, const Campaign& campaign,
                                          const Seat& seat, const Incoming& mail) {
  const bool replies =
      mail.answers && mail.answers->notice != 0 && mail.answers->campaign == campaign.head.campaign.id;
  const auto notice = replies ? store::notice_with_key(reader, mail.answers->notice) : std::nullopt;
  if (notice && notice->seat == seat) return {notice->entry};
  std::vector<store::EntryId> made = store::entries_in(reader, campaign.head.turn.id);
  std::ranges::reverse(made);
  if (replies && !notice) {
    constexpr std::size_t latest = 12;
    made.resize(std::min(made.size(), latest));
    return made;
  }
  if (!mail.arrived) return {};
  const auto known = std::ranges::find_if(made, [&](store::EntryId entry) {
    return Json::parse(store::past_entry(reader, entry).body).at("now") <=
           mail.arrived->time_since_epoch().count();
  });
  if (known == made.begin() || known == made.end()) return {};
  return {*known};
}

/// Whether something that was asked then has given way to another of its kind. It seldom has, and then no
/// text need be read.
bool has_given_way(const Game& then, const Game& game, const Seat& seat) {
  if (then.over() || then.turn() != game.turn()) return false;
  const auto questions_in = [&](const Game& one) {
    std::vector<Asked> all;
    for (const Prompt& prompt : one.prompts()) all.push_back(question_of(one, seat, prompt));
    return all;
  };
  const std::vector<Asked> now = questions_in(game);
  return std::ranges::any_of(questions_in(then), [&](const Asked& old) {
    return std::ranges::count(now, old) == 0 && std::ranges::count(now, old.kind, &Asked::kind) > 0;
  });
}

std::vector<Reading> acts_in(const Game& game, const Seat& seat, const std::string& text) {
  Receipt receipt = game.read(seat, text);
  return take_acts(receipt);
}

/// The orders of a text that would answer something else now than they would have in one of `earlier`.
std::vector<std::string> sources_overtaken(const std::vector<std::shared_ptr<const Game>>& earlier,
                                           const Game& game, const Seat& seat, const std::string& text,
                                           Time now) {
  const std::vector<Reading> orders = acts_in(game, seat, text);
  if (orders.empty()) return {};
  // A bare "Confirm" can have meant another battle.
  const std::vector<Reading> meant = earlier.size() == 1 ? acts_in(*earlier.front(), seat, text) : orders;
  std::vector<std::string> sources;
  for (const Reading& order : orders) {
    const auto same = std::ranges::find(meant, order.source, &Reading::source);
    if (same == meant.end()) continue;
    const std::vector<Asked> settled = questions_settled(game, seat, order, now);
    if (!settled.empty() && std::ranges::any_of(earlier, [&](const std::shared_ptr<const Game>& then) {
          return settles_another(questions_settled(*then, seat, *same, now), settled);
        }))
      sources.push_back(order.source);
  }
  return sources;
}

/// Empty if a sentence cannot be told apart from the rest, so that then nothing is taken.
std::string without_sources(std::string text, const std::vector<std::string>& sources) {
  for (const std::string& source : sources) {
    const std::size_t at = text.find(source);
    if (at == std::string::npos || text.find(source, at + 1) != std::string::npos) return "";
    text.replace(at, source.size(), "\n\n");
  }
  return text;
}

/// The id and place of the open battle that each order is about, since a rewind can give an id to another
/// battle. Empty if any order is about none.
std::vector<Json> battles_meant(const Game& game, const Seat& seat, const std::string& text) {
  const auto table = game.pages().tabletop();
  if (!table || game.over()) return {};
  const Json open = table->battles(spectator_seat).at("battles");
  std::vector<Json> meant;
  for (const Reading& order : game.read(seat, text).orders) {
    const auto battle = std::find_if(open.begin(), open.end(), [&](const Json& one) {
      return order.at_once && order.order.contains("battle") && one.at("id") == order.order.at("battle");
    });
    if (battle == open.end()) return {};
    meant.push_back(Json::array({battle->at("id"), battle->at("at")}));
  }
  return meant;
}

std::vector<std::string> reports_asked(const Game& game, const Seat& seat) {
  std::vector<std::string> reports;
  for (const Prompt& prompt : game.prompts()) {
    if (Asked asked = question_of(game, seat, prompt); asked.kind == "report")
      reports.push_back(std::move(asked.words));
  }
  return reports;
}

}  // namespace

bool answers_for_open_battles(const store::Reader& reader, GameCache& cache, const Campaign& campaign,
                              const Seat& seat, const Incoming& mail, const std::string& text) {
  const auto notice = notice_answered(reader, campaign, seat, mail);
  if (!notice) return false;
  const std::vector<Json> meant = battles_meant(*campaign.game, seat, text);
  if (meant.empty()) return false;
  const auto then = game_after(reader, cache, campaign, notice->entry);
  const std::vector<std::string> reports = reports_asked(*campaign.game, seat);
  return battles_meant(*then, seat, text) == meant &&
         std::ranges::all_of(reports_asked(*then, seat),
                             [&](const std::string& old) { return std::ranges::count(reports, old) > 0; });
}

std::optional<StaleAnswers> take_out_stale_answers(const store::Reader& reader, GameCache& cache,
                                                   const Campaign& campaign, const Reply& reply,
                                                   std::string& text) {
  const Game& game = *campaign.game;
  std::vector<std::shared_ptr<const Game>> earlier;
  for (const store::EntryId entry : entries_known(reader, campaign, reply.seat, reply.mail)) {
    auto then = game_after(reader, cache, campaign, entry);
    if (has_given_way(*then, game, reply.seat)) earlier.push_back(std::move(then));
  }
  std::vector<std::string> sources;
  if (!earlier.empty()) sources = sources_overtaken(earlier, game, reply.seat, text, reply.now);

  std::string echoed;
  if (sources.empty() && !reply.names_turn && !takes_sheets(game.prompts())) {
    const std::vector<Reading> orders = acts_in(game, reply.seat, text);
    if (!orders.empty()) echoed = turn_echoed(reader, cache, campaign, reply.seat, orders.front(), reply.now);
    if (!echoed.empty()) sources = {orders.front().source};
  }
  if (sources.empty()) return std::nullopt;

  StaleAnswers stale{
      .why = echoed.empty()
                 ? "What it answers has changed since it was asked."
                 : fmt::format("The same was entered for {} already, and the turn being played is {}.",
                               echoed, game.turn_title(game.turn()))};
  const std::string rest = without_sources(text, sources);
  if (rest.empty()) sources = {text};
  for (const std::string& source : sources) stale.left_out += source + '\n';
  text = rest;
  return stale;
}

}  // namespace cursus::host
