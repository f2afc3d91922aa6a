#include "games/mediterranean/fixture.hpp"

#include <fstream>
#include <sstream>

#include <nlohmann/json.hpp>

#include "games/mediterranean/files/pack_file.hpp"
#include "games/mediterranean/game/start.hpp"
#include "games/mediterranean/rules/turn.hpp"

namespace cursus::mediterranean {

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

}  // namespace cursus::mediterranean
