-- For wrk with one thread. Counts what came back, and prints one line for load.rs to read.

-- Globals, because done() runs apart from the thread and can reach nothing else.
grids, busy, failed = 0, 0, 0
local seen = {}
local worker

function setup(thread)
  worker = thread
end

function response(status, _, body)
  if status == 503 then
    busy = busy + 1
  elseif status ~= 200 then
    failed = failed + 1
  else
    local _, before = body:find('data-puzzle="', 1, true)
    local grid = before and body:sub(before + 1, before + 81)
    if grid and not seen[grid] then
      seen[grid] = true
      grids = grids + 1
    end
  end
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format("counts %d %d %d %d %d %d %d",
    summary.requests, summary.bytes, summary.duration, latency:percentile(99), worker:get("grids"),
    worker:get("busy"),
    worker:get("failed") + errors.connect + errors.read + errors.write + errors.timeout))
end
