#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "cursus/core/seat.hpp"

// What a game tells those who draw it. A Board is wholly public, so no picture of one can hold a secret.
namespace cursus {

class Rewording;

/// On the sheet, from its top left corner.
struct Point {
  double x = 0;
  double y = 0;
};

/// The printed sheet, which only a mend changes during a campaign. Paths are SVG path strings.
struct Atlas {
  struct Place {
    std::string id;
    std::string name;
    bool sea = false;
    bool deep = false;
    bool mountain = false;
    std::string path;
    std::vector<std::vector<Point>> rings;  ///< the same outline as points
    Point centre;
    double radius = 0;    ///< how much around the centre lies inside the place
    bool on_top = false;  ///< it is a mere point among shapes, and may lie on one
  };
  struct Line {
    Point from;
    Point to;
  };
  /// A club's own, which fills the sheet.
  struct Picture {
    std::string type;  ///< "image/png" or "image/jpeg"
    std::string bytes;
    std::string version;  ///< differs if the bytes do
  };

  std::string credit;
  double width = 0;
  double height = 0;
  std::vector<Place> places;
  std::vector<Line> bridges;
  /// Between neighbours that do not touch: the ways by land, and those to and over water.
  std::vector<Line> roads;
  std::vector<Line> lanes;
  std::string off_map;
  std::string islets;
  std::string rivers;
  std::vector<Point> barriers;  ///< between places that touch, and are not neighbours
  std::shared_ptr<const Picture> picture;
};

/// The position as anyone may see it.
struct Board {
  struct Faction {
    Seat seat;
    std::string name;
    std::string colour;       ///< "#rrggbb"
    std::size_t emblem = 0;   ///< its place among the pack's factions, whoever is left out
    std::string remark;       ///< "Vassal of Rome"
    std::vector<int> scores;  ///< one for each measure
  };
  struct Holding {
    Seat owner;  ///< empty if it is neutral
    int value = 0;
    int stronghold = 0;
    bool capital = false;
    bool besieged = false;
    std::vector<std::string> remarks;  ///< "Famine"
    std::vector<Seat> shares;          ///< who holds each further part of it: a badge after the owner's
    std::string tint;  ///< one of `tints`: its fill, or a band inside its border if it is owned
  };
  enum class Kind { army, garrison, fleet };
  struct Piece {
    Seat faction;
    std::string id;    ///< as orders in JSON have it: "Army-1", "garrison-italia"
    std::string name;  ///< "Army-1", "Garrison"
    std::string mark;  ///< a few letters for its counter: "A1"
    Kind kind = Kind::army;
    std::string at;
    int strength = 0;
  };
  struct Battle {
    std::string at;
    std::string words;  ///< "Rome attacks Carthage"
    std::vector<Seat> attackers;
    std::vector<Seat> defenders;
  };

  /// A kind of ground.
  struct Tint {
    std::string colour;  ///< "#rrggbb"
    std::string words;
  };
  /// What a game may do without, so that its legend leaves it out.
  enum class Sign { garrison, fleet, stronghold, sealed_order, retreat };

  std::string value_unit;             ///< "RP"; empty if places have no value
  std::string strength_unit;          ///< "CU"
  std::string goal;                   ///< how the campaign is won, in a sentence
  std::vector<std::string> measures;  ///< what the standings count
  std::size_t deciding = 1;           ///< how many of them, from the first, decide a rank
  std::vector<Faction> factions;
  std::map<std::string, Holding, std::less<>> holdings;  ///< by place
  std::vector<std::string> out_of_play;  ///< places of the atlas that this campaign does without
  std::vector<Piece> pieces;
  std::vector<Battle> battles;
  std::vector<Tint> tints;
  std::vector<Sign> unused;
  std::string shares_words;  ///< what the legend says of a place's row of badges; empty if none has shares
  /// The pack's own words, for what a legend says itself. The board is in those words already.
  std::shared_ptr<const Rewording> words;
};

/// The orders that one seat can give by pointing.
struct Choices {
  struct Choice {
    std::string label;     ///< "Attack Bruttium"
    std::string sentence;  ///< what is written on the sheet
    std::string reading;   ///< its read-back, with odds or price
    std::string to;        ///< the place that it leads to, if any
    bool attack = false;
    bool by_sea = false;
    int leaves = 0;    ///< the strength that stays behind as a garrison
    std::string with;  ///< the id of the other piece on a trip by sea
  };
  using Lists = std::map<std::string, std::vector<Choice>>;

  Lists pieces;  ///< by the id of a piece of the seat's own
  Lists places;
};

}  // namespace cursus
