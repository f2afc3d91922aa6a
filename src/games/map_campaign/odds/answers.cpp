#include "cursus/games/map_campaign.hpp"
#include "games/map_campaign/files/options.hpp"
#include "games/map_campaign/files/pack_file.hpp"
#include "games/map_campaign/odds/forecasts.hpp"
#include "games/map_campaign/odds/odds_tool.hpp"

namespace cursus::map_campaign {
namespace {

constexpr int most_cu_asked = 40;
constexpr int highest_score = 12;

/// To a tenth. A chance that is not certain never shows as none or all.
std::string tenths(double chance) {
  constexpr double rounding = 1e-9;
  if (chance > rounding && chance < 0.0005) return "under 0.1%";
  if (chance < 1 - rounding && chance >= 0.9995) return "over 99.9%";
  return fmt::format("{:.1f}%", 100 * std::max(chance, 0.0));
}

void add_chance(Odds& odds, const std::string& key, std::string words, double chance) {
  odds.figures[key] = chance;
  odds.table.rows.push_back({std::move(words), tenths(chance)});
}

void add_losses(Odds& odds, const std::string& key, std::string words, double cu) {
  odds.figures[key] = cu;
  odds.table.rows.push_back({std::move(words), fmt::format("{:.2f}", cu)});
}

Options options_asked(const Pack& pack, const Input& question) {
  Settings chosen;
  for (const auto& [key, value] : question.members("options")) chosen[key] = value.text();
  return choose_options(pack, question.text_or("preset", ""), chosen);
}

Odds battle_odds(const Pack& pack, const Input& question) {
  question.only({"kind", "attackers", "defenders", "militia", "preset", "options"});
  const int attackers = question.at("attackers").number(1, most_cu_asked);
  const int defenders = question.at("defenders").number(1, most_cu_asked);
  const int militia = question.flag("militia") ? std::min(pack.figures.militia_cu, defenders) : 0;
  const BattleForecast forecast = forecast_battle(pack.figures, attackers, defenders, militia);
  Odds odds{.heading = fmt::format("{} CU attack {}{}", attackers, defenders,
                                   militia > 0 ? fmt::format(", {} of them militia", militia) : "")};
  add_chance(odds, "attacker_wins", "The attacker wins", forecast.attacker_wins);
  add_chance(odds, "defender_wins", "The defender wins", 1 - forecast.attacker_wins);
  add_losses(odds, "attacker_losses", "CU that the attacker expects to lose", forecast.attacker_losses);
  add_losses(odds, "defender_losses", "CU that the defender expects to lose", forecast.defender_losses);
  return odds;
}

void add_seasons(Odds& odds, const SiegeForecast& forecast, std::string_view success) {
  odds.figures["by_season"] = forecast.by_season;
  for (int season = 1; const double chance : forecast.by_season) {
    const std::string when = season == 1 ? "this season" : "within " + counted(season, "season");
    odds.table.rows.push_back({fmt::format("{} {}", success, when), tenths(chance)});
    ++season;
  }
  add_chance(odds, "in_the_end", fmt::format("{} in the end", success), forecast.in_the_end);
  add_losses(odds, "losses", "CU expected to be lost this season", forecast.losses);
  add_losses(odds, "total_losses", "CU expected to be lost in all", forecast.total_losses);
}

Odds siege_odds(const Pack& pack, const Input& question) {
  question.only({"kind", "cu", "level", "siege_train", "preset", "options"});
  const Siege siege{.cu = question.at("cu").number(1, most_cu_asked),
                    .level = question.at("level").number(1, pack.figures.stronghold_most),
                    .siege_train = question.flag("siege_train"),
                    .by_points = options_asked(pack, question).siege_points};
  const SiegeForecast forecast = forecast_siege(pack.figures, siege);
  Odds odds{.heading = fmt::format("{} CU besiege a level {} stronghold{}{}", siege.cu, siege.level,
                                   siege.siege_train ? " with a siege train" : "",
                                   siege.by_points ? ", and hits add up" : ""),
            .figures = {{"chance", forecast.progress}}};
  if (!siege.by_points && siege.level > 1)
    add_chance(odds, "chance", "It is lowered this season", forecast.progress);
  add_seasons(odds, forecast, "It falls");
  return odds;
}

Odds subjugation_odds(const Pack& pack, const Input& question) {
  question.only({"kind", "cu", "rp", "points", "preset", "options"});
  const int cu = question.at("cu").number(1, most_cu_asked);
  const int rp = question.at("rp").number(1, highest_score);
  const int points = question.number_or("points", 0, 0, rp - 1);
  const SiegeForecast forecast = forecast_subjugation(pack.figures, cu, rp - points);
  Odds odds{
      .heading = fmt::format("{} CU subjugate a territory of {} RP{}", cu, rp,
                             points > 0 ? fmt::format(", with {} earned", counted(points, "point")) : ""),
      .figures = {{"chance", forecast.progress}}};
  add_seasons(odds, forecast, "It submits");
  return odds;
}

Odds roll_odds(const std::string& who, const RollForecast& forecast, std::string blunder) {
  Odds odds{.heading = fmt::format("{}, and needs {} or less", who, forecast.need),
            .figures = {{"need", forecast.need}}};
  add_chance(odds, "chance", "It goes", forecast.passes);
  add_chance(odds, "blunder", std::move(blunder), forecast.blunders);
  add_losses(odds, "losses", "CU expected to be lost", forecast.losses);
  return odds;
}

Odds activation_odds(const Pack& pack, const Input& question) {
  question.only({"kind", "command", "going", "cu", "preset", "options"});
  const int cu = question.number_or("cu", pack.figures.starting_army_cu, 1, most_cu_asked);
  std::optional<int> command;
  if (const auto given = question.find("command")) command = given->number(2, highest_score);
  const auto asked = question.find("going");
  const std::size_t going = asked ? asked->one_of({"open", "bridge", "from-mountains", "mountains"}) : 0;
  constexpr std::array ways{"", " over a land bridge", " out of mountains", " into mountains"};
  const std::string who =
      fmt::format("An army of {} CU {}{}{}", cu, command ? "attacks" : "moves", ways.at(going),
                  command ? fmt::format(" with command {}", *command) : "");
  return roll_odds(who, forecast_march(pack, cu, command, static_cast<Going>(going)), "It blunders");
}

Odds fleet_odds(const Pack& pack, const Input& question) {
  question.only({"kind", "cv", "cu", "preset", "options"});
  const int cu = question.number_or("cu", pack.figures.starting_fleet_cu, 1, most_cu_asked);
  const int cv = question.at("cv").number(2, highest_score);
  const Test test = sailing_test(pack.figures, options_asked(pack, question), cv);
  return roll_odds(fmt::format("A fleet of {} CU sails with CV {}", cu, cv), forecast_voyage(pack, cu, test),
                   "It is lost");
}

}  // namespace

Odds odds_under(const Pack& pack, const Input& question) {
  constexpr std::array kinds{battle_odds, siege_odds, subjugation_odds, activation_odds, fleet_odds};
  const std::size_t kind =
      question.at("kind").one_of({"battle", "siege", "subjugation", "activation", "fleet"});
  // A mistyped option is refused even where it would change nothing.
  static_cast<void>(options_asked(pack, question));
  Odds odds = kinds.at(kind)(pack, question);
  odds.figures["question"] = odds.heading;
  return odds;
}

Odds odds_of(const Files& pack, const Input& question) { return odds_under(read_pack(pack), question); }

}  // namespace cursus::map_campaign
