#include "games/map_campaign/fixture.hpp"

#include <fstream>
#include <sstream>

#include <nlohmann/json.hpp>

#include "games/map_campaign/files/pack_file.hpp"
#include "games/map_campaign/game/start.hpp"
#include "games/map_campaign/rules/turn.hpp"

namespace cursus::map_campaign {

const Pack& standard_pack() {
  static const Pack pack = read_pack(embedded::pack_250bc());
  return pack;
}

State state_from(std::string_view position) {
  return open_campaign(standard_pack(), {.position = parse_json(position, "The position")}, throw_away_dice())
      .state;
}

std::string source_file(const std::string& path) {
  std::ifstream file(CURSUS_SOURCE_DIR "/" + path);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace cursus::map_campaign
