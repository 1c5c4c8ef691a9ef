<script lang="ts">
  import { faceOf } from '../art/animals';
</script>

<img class="picture-icon" src={faceOf('rabbit')} alt="" draggable="false" />
