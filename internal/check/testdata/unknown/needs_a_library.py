# check: highlow
# says: their folder
import school_colours
