-- For wrk: sends the requests of a file in rotation, and prints what it saw as JSON.
-- A line of the file has a method, a path, a token and a body, with tabs between.
local requests, sent = {}, 0

local threads = 0
function setup(thread)
  thread:set("number", threads)
  threads = threads + 1
end

function init(arguments)
  for line in io.lines(arguments[1]) do
    local method, path, token, body = line:match("([^\t]*)\t([^\t]*)\t([^\t]*)\t(.*)")
    requests[#requests + 1] = wrk.format(method, path, {Authorization = "Bearer " .. token}, body ~= "" and body or nil)
  end
  sent = number * math.floor(#requests / 2)
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format('\n{"rate": %f, "p99_ms": %f, "errors": %d}\n', summary.requests / summary.duration * 1e6,
    latency:percentile(99) / 1000, errors.status + errors.connect + errors.read + errors.write + errors.timeout))
end
