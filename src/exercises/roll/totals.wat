;; The totals of many rolls: the fast twin of rollOnce in rules.ts. For each batch of rolls, fast/totals.ts queues a
;; generator's values, calls throw or throwSkipping, and then add for each term.
;;
;; Workers check the bounds of every load and store, so the loops make few and wide ones.
(module
  (memory (export "memory") 6 6)

  ;; Queues keystream words as i32s from $to to $end, or up to three past it.
  (func (export "queueWords") (param $from i32) (param $to i32) (param $end i32)
    (loop $words
      (v128.store (local.get $to) (v128.load16x4_u (local.get $from)))
      (local.set $from (i32.add (local.get $from) (i32.const 8)))
      (br_if $words (i32.lt_u (local.tee $to (i32.add (local.get $to) (i32.const 16))) (local.get $end)))))

  ;; Queues the top bits of Java's states, four at a time. At $lanes are the top 32 bits of the next four states and
  ;; then their low 16. Each lane goes on by the multiplier and the increment, which are split in the same way.
  (func (export "queueStates")
    (param $lanes i32) (param $to i32) (param $end i32) (param $bitsDropped i32)
    (param $multiplierHigh i32) (param $multiplierLow i32) (param $incrementHigh i32) (param $incrementLow i32)
    (local $high v128) (local $low v128) (local $carried v128)
    (local $byWhole v128) (local $byHigh v128) (local $byLow v128) (local $plusHigh v128) (local $plusLow v128)
    (local.set $high (v128.load (local.get $lanes)))
    (local.set $low (v128.load offset=16 (local.get $lanes)))
    (local.set $byWhole (i32x4.splat (i32.or (i32.shl (local.get $multiplierHigh) (i32.const 16)) (local.get $multiplierLow))))
    (local.set $byHigh (i32x4.splat (local.get $multiplierHigh)))
    (local.set $byLow (i32x4.splat (local.get $multiplierLow)))
    (local.set $plusHigh (i32x4.splat (local.get $incrementHigh)))
    (local.set $plusLow (i32x4.splat (local.get $incrementLow)))
    (loop $states
      (v128.store (local.get $to) (i32x4.shr_u (local.get $high) (local.get $bitsDropped)))
      (local.set $carried (i32x4.add (i32x4.mul (local.get $low) (local.get $byLow)) (local.get $plusLow)))
      (local.set $high (i32x4.add
        (i32x4.mul (local.get $high) (local.get $byWhole))
        (i32x4.add
          (i32x4.add (i32x4.mul (local.get $low) (local.get $byHigh)) (local.get $plusHigh))
          (i32x4.shr_u (local.get $carried) (i32.const 16)))))
      (local.set $low (i16x8.add (i16x8.mul (local.get $low) (local.get $byLow)) (local.get $plusLow)))
      (br_if $states (i32.lt_u (local.tee $to (i32.add (local.get $to) (i32.const 16))) (local.get $end))))
    (v128.store (local.get $lanes) (local.get $high))
    (v128.store offset=16 (local.get $lanes) (local.get $low)))

  ;; What the throws need only between rolls. In locals they would take registers from their loops.
  (global $end (mut i32) (i32.const 0))
  (global $lastColumn (mut i32) (i32.const 0))
  (global $settled (mut i32) (i32.const 0))

  ;; Each die has a row of $stride bytes, from address 0 to $rowsEnd. It starts with the fields that fast/layout.ts gives,
  ;; and has an i16 for each roll from $column to $lastColumn: what the die comes to, less its lowest face. The rolls
  ;; take their values from $next to $end, and no die skips one below $safe.
  ;;
  ;; Returns the column and the value that follow the last whole roll. Where values are rough and one lies too near
  ;; the edge of a face to tell, it stops, and also returns that value's address and the die's sides.
  (func (export "throw")
    (param $stride i32) (param $rowsEnd i32) (param $column i32) (param $lastColumn i32)
    (param $next i32) (param $end i32) (param $safe i32) (param $isExact i32)
    (result i32 i32 i32 i32)
    (local $die i32) (local $facts i32) (local $value i32) (local $again i32) (local $worth i32)
    (local $multiplier i64) (local $range i64) (local $fraction i64) (local $share i64)
    (global.set $end (local.get $end))
    (global.set $lastColumn (local.get $lastColumn))
    (global.set $settled (local.get $next))
    (loop $dice
      (local.set $facts (i32.load offset=16 (local.get $die)))
      (local.set $multiplier (i64.load (local.get $die)))
      (local.set $again (i32.const 0))
      (local.set $worth (i32.const 0))
      (block $thrown
        ;; Whether a die is thrown again cannot be predicted, so as far as may be it is decided with no branch.
        (block $byBranches
          ;; An exploding coin goes on while the top bit of its fraction is set, which four values show at once.
          (if (i32.lt_s (local.get $facts) (i32.const 0))
            (then
              (local.set $again (i32.ctz (i32.xor (i32.const -1) (i32x4.bitmask
                (i32x4.shl (v128.load (local.get $next)) (i32.wrap_i64 (i64.ctz (local.get $multiplier))))))))
              (local.set $next (i32.add (local.get $next) (i32.shl (local.get $again) (i32.const 2))))
              (br $byBranches)))
          (br_if $byBranches (i32.ge_u (local.tee $value (i32.load (local.get $next))) (local.get $safe)))
          (local.set $fraction (i64.shr_u (i64.mul (i64.extend_i32_u (local.get $value)) (local.get $multiplier)) (i64.const 32)))
          (if (i32.ge_u (local.get $facts) (i32.const 0x10000))
            (then
              (local.set $range (i64.load offset=8 (local.get $die)))
              (local.set $again (i32.le_u
                (i32.sub (i32.wrap_i64 (local.get $fraction)) (i32.wrap_i64 (local.get $range)))
                (i32.wrap_i64 (i64.shr_u (local.get $range) (i64.const 32)))))
              (local.set $next (i32.add (local.get $next) (i32.shl (local.get $again) (i32.const 2))))
              (br_if $byBranches (i32.ge_u (local.get $facts) (i32.const 0x20000)))
              (br_if $byBranches (i32.ge_u (local.tee $value (i32.load (local.get $next))) (local.get $safe)))
              (local.set $fraction (i64.shr_u (i64.mul (i64.extend_i32_u (local.get $value)) (local.get $multiplier)) (i64.const 32)))))
          (local.set $next (i32.add (local.get $next) (i32.const 4)))
          (br $thrown))
        (loop $throws
          (local.set $value (i32.load (local.get $next)))
          (local.set $next (i32.add (local.get $next) (i32.const 4)))
          (if (i32.ge_u (local.get $value) (local.get $safe))
            (then (br_if $throws (i32.ge_u (local.get $value) (i32.load offset=24 (local.get $die))))))
          (local.set $fraction (i64.shr_u (i64.mul (i64.extend_i32_u (local.get $value)) (local.get $multiplier)) (i64.const 32)))
          (local.set $range (i64.load offset=8 (local.get $die)))
          (if (i32.le_u
                (i32.sub (i32.wrap_i64 (local.get $fraction)) (i32.wrap_i64 (local.get $range)))
                (i32.wrap_i64 (i64.shr_u (local.get $range) (i64.const 32))))
            (then (if (i32.lt_u (local.get $again) (i32.load8_u offset=18 (local.get $die)))
              (then
                (local.set $again (i32.add (local.get $again) (i32.const 1)))
                (br $throws))))))
        (local.set $worth (i32.mul (local.get $again) (i32.load offset=20 (local.get $die)))))
      ;; An exact fraction was rounded down, which may have taken it just below its face.
      (local.set $share (i64.mul
        (i64.add (local.get $fraction) (i64.extend_i32_u (local.get $isExact)))
        (i64.extend_i32_u (i32.and (local.get $facts) (i32.const 0xFFFF)))))
      (if (i32.ge_u (i32.wrap_i64 (local.get $share)) (i32.const 0xFFFF0000))
        (then (if (i32.and (i32.eqz (local.get $isExact)) (i32.le_u (local.get $next) (global.get $end)))
          (then (return (local.get $column) (global.get $settled) (i32.sub (local.get $next) (i32.const 4))
            (i32.load16_u offset=16 (local.get $die)))))))
      (i32.store16 (i32.add (local.get $die) (local.get $column))
        (i32.add (local.get $worth) (i32.wrap_i64 (i64.shr_u (local.get $share) (i64.const 32)))))
      (br_if $dice (i32.lt_u (local.tee $die (i32.add (local.get $die) (local.get $stride))) (local.get $rowsEnd)))
      (if (i32.le_u (local.get $next) (global.get $end))
        (then
          (local.set $die (i32.const 0))
          (global.set $settled (local.get $next))
          (br_if $dice (i32.lt_u (local.tee $column (i32.add (local.get $column) (i32.const 2))) (global.get $lastColumn))))))
    (local.get $column) (global.get $settled) (i32.const 0) (i32.const 0))

  ;; As throw, for 16-bit values of which up to half are skipped, where a branch for each would be mispredicted.
  ;; It looks at a window of 16, with a bit in $drawn for each that is not skipped, and in $ends for each that the die
  ;; could end on. The window starts at the die before, so that it is compared while that die is still being thrown.
  (func (export "throwSkipping")
    (param $stride i32) (param $rowsEnd i32) (param $column i32) (param $lastColumn i32) (param $next i32) (param $end i32)
    (result i32 i32)
    (local $die i32) (local $facts i32) (local $worth i32) (local $place i32) (local $throws i32) (local $value i32)
    (local $from i32) (local $passed i32) (local $drawn i32) (local $ends i32)
    (local $low v128) (local $high v128) (local $fields v128) (local $skipped v128) (local $firstAgain v128) (local $pastAgain v128)
    (global.set $end (local.get $end))
    (global.set $lastColumn (local.get $lastColumn))
    (global.set $settled (local.tee $from (local.get $next)))
    (loop $dice
      (local.set $facts (i32x4.extract_lane 0 (local.tee $fields (v128.load (local.get $die)))))
      (local.set $skipped (i8x16.shuffle 4 5 6 7 4 5 6 7 4 5 6 7 4 5 6 7 (local.get $fields) (local.get $fields)))
      (local.set $firstAgain (i8x16.shuffle 8 9 10 11 8 9 10 11 8 9 10 11 8 9 10 11 (local.get $fields) (local.get $fields)))
      (local.set $pastAgain (i8x16.shuffle 12 13 14 15 12 13 14 15 12 13 14 15 12 13 14 15 (local.get $fields) (local.get $fields)))
      (local.set $low (v128.load (local.get $from)))
      (local.set $high (v128.load offset=16 (local.get $from)))
      (local.set $passed (i32.shr_u (i32.sub (local.get $next) (local.get $from)) (i32.const 1)))
      (local.set $from (local.get $next))
      ;; A value's average with a bound's complement has its top bit set if it has reached that bound.
      (local.set $drawn (i32.xor (i32.const 0xFFFF) (i8x16.bitmask (i8x16.narrow_i16x8_s
        (i16x8.avgr_u (local.get $low) (local.get $skipped))
        (i16x8.avgr_u (local.get $high) (local.get $skipped))))))
      (local.set $ends (i8x16.bitmask (i8x16.narrow_i16x8_s
        (i16x8.avgr_u (i16x8.sub (local.get $low) (local.get $firstAgain)) (local.get $pastAgain))
        (i16x8.avgr_u (i16x8.sub (local.get $high) (local.get $firstAgain)) (local.get $pastAgain)))))
      (local.set $drawn (i32.shr_u (local.get $drawn) (local.get $passed)))
      (local.set $ends (i32.and (local.get $drawn) (i32.shr_u (local.get $ends) (local.get $passed))))
      ;; A die that is thrown again only once ends on any later face. The other limit, 20, lies beyond a window.
      (if (i32.and (local.get $facts) (i32.const 0x100))
        (then (local.set $ends (i32.or (local.get $ends) (i32.and (local.get $drawn) (i32.sub (local.get $drawn) (i32.const 1)))))))
      (local.set $worth (i32.const 0))
      (if (local.get $ends)
        (then
          (local.set $place (i32.add (local.get $next) (i32.shl (i32.ctz (local.get $ends)) (i32.const 1))))
          (if (i32.ge_u (local.get $facts) (i32.const 0x10000))
            (then (local.set $worth (i32.mul (i32.shr_u (local.get $facts) (i32.const 16))
              (i32.popcnt (i32.and (i32.xor (local.get $drawn) (local.get $ends)) (i32.sub (local.get $ends) (i32.const 1)))))))))
        (else
          ;; The die gets a window of its own, and if it outruns that too, goes a value at a time.
          (br_if $dice (local.get $passed))
          (local.set $throws (i32.const 0))
          (loop $values
            (local.set $value (i32.load16_u (local.tee $place (local.get $from))))
            (local.set $from (i32.add (local.get $from) (i32.const 2)))
            (local.set $drawn (i32.lt_u (i32.add (local.get $value) (i16x8.extract_lane_u 0 (local.get $skipped))) (i32.const 0xFFFF)))
            (local.set $throws (i32.add (local.get $throws) (local.get $drawn)))
            (local.set $value (i32.and (i32.sub (local.get $value) (i16x8.extract_lane_u 0 (local.get $firstAgain))) (i32.const 0xFFFF)))
            (local.set $ends (i32.or
              (i32.ge_u (i32.add (local.get $value) (i16x8.extract_lane_u 0 (local.get $pastAgain))) (i32.const 0xFFFF))
              (i32.gt_u (local.get $throws) (i32.load offset=16 (local.get $die)))))
            (br_if $values (i32.eqz (i32.and (local.get $drawn) (local.get $ends)))))
          (local.set $worth (i32.mul (i32.shr_u (local.get $facts) (i32.const 16)) (i32.sub (local.get $throws) (i32.const 1))))))
      (local.set $next (i32.add (local.get $place) (i32.const 2)))
      ;; A shift takes only the low five bits of the facts.
      (i32.store16 (i32.add (local.get $die) (local.get $column))
        (i32.add (local.get $worth) (i32.shr_u (i32.load16_u (local.get $place)) (local.get $facts))))
      (br_if $dice (i32.lt_u (local.tee $die (i32.add (local.get $die) (local.get $stride))) (local.get $rowsEnd)))
      (if (i32.le_u (local.get $next) (global.get $end))
        (then
          (local.set $die (i32.const 0))
          (global.set $settled (local.get $next))
          (br_if $dice (i32.lt_u (local.tee $column (i32.add (local.get $column) (i32.const 2))) (global.get $lastColumn))))))
    (local.get $column) (global.get $settled))

  ;; Adds one term, times $scale, to the i32 totals from $to to $toEnd. Its dice take $bytes from $from, as throw wrote
  ;; them. $flip is 0, or all the bits of a draw, which makes the lowest dice the highest.
  ;;
  ;; With a $kept of 0 the term is the count of dice that reach $least. Otherwise it is the sum of the $kept highest,
  ;; and the least of those is found bit by bit from $topBit, which is 0 where all are kept.
  (func (export "add")
    (param $from i32) (param $bytes i32) (param $stride i32) (param $to i32) (param $toEnd i32)
    (param $scale i32) (param $flip i32) (param $kept i32) (param $topBit i32) (param $least i32)
    (local $end i32) (local $bit i32) (local $die i32)
    (local $flips v128) (local $keeps v128) (local $floor v128) (local $tried v128) (local $lacking v128)
    (local $part v128) (local $low v128) (local $high v128)
    (local.set $keeps (i16x8.splat (local.get $kept)))
    (local.set $flips (i16x8.splat (local.get $flip)))
    (loop $rolls
      (local.set $end (i32.add (local.get $from) (local.get $bytes)))
      (local.set $floor (i16x8.splat (local.get $least)))
      (local.set $bit (local.get $topBit))
      (if (local.get $bit)
        (then (loop $bits
          (local.set $tried (v128.or (local.get $floor) (i16x8.splat (local.get $bit))))
          (local.set $die (local.get $from))
          (local.set $lacking (local.get $keeps))
          (loop $dice
            (local.set $lacking (i16x8.add (local.get $lacking)
              (i16x8.ge_s (v128.xor (v128.load (local.get $die)) (local.get $flips)) (local.get $tried))))
            (br_if $dice (i32.lt_u (local.tee $die (i32.add (local.get $die) (local.get $stride))) (local.get $end))))
          (local.set $floor (v128.bitselect (local.get $floor) (local.get $tried) (i16x8.gt_s (local.get $lacking) (v128.const i64x2 0 0))))
          (br_if $bits (local.tee $bit (i32.shr_u (local.get $bit) (i32.const 1)))))))
      (local.set $die (local.get $from))
      (if (local.get $kept)
        (then
          ;; Each kept die is worth the floor, and only kept dice rise above it.
          (local.set $low (i32x4.extmul_low_i16x8_u (local.get $floor) (local.get $keeps)))
          (local.set $high (i32x4.extmul_high_i16x8_u (local.get $floor) (local.get $keeps)))
          (loop $dice
            (local.set $part (i16x8.sub_sat_u (v128.xor (v128.load (local.get $die)) (local.get $flips)) (local.get $floor)))
            (local.set $low (i32x4.add (local.get $low) (i32x4.extend_low_i16x8_u (local.get $part))))
            (local.set $high (i32x4.add (local.get $high) (i32x4.extend_high_i16x8_u (local.get $part))))
            (br_if $dice (i32.lt_u (local.tee $die (i32.add (local.get $die) (local.get $stride))) (local.get $end)))))
        (else
          (local.set $part (v128.const i64x2 0 0))
          (loop $dice
            (local.set $part (i16x8.sub (local.get $part)
              (i16x8.ge_s (v128.xor (v128.load (local.get $die)) (local.get $flips)) (local.get $floor))))
            (br_if $dice (i32.lt_u (local.tee $die (i32.add (local.get $die) (local.get $stride))) (local.get $end))))
          (local.set $low (i32x4.extend_low_i16x8_u (local.get $part)))
          (local.set $high (i32x4.extend_high_i16x8_u (local.get $part)))))
      (v128.store (local.get $to)
        (i32x4.add (v128.load (local.get $to)) (i32x4.mul (local.get $low) (i32x4.splat (local.get $scale)))))
      (v128.store offset=16 (local.get $to)
        (i32x4.add (v128.load offset=16 (local.get $to)) (i32x4.mul (local.get $high) (i32x4.splat (local.get $scale)))))
      (local.set $from (i32.add (local.get $from) (i32.const 16)))
      (br_if $rolls (i32.lt_u (local.tee $to (i32.add (local.get $to) (i32.const 32))) (local.get $toEnd))))))
